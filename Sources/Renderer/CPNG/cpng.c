#include "cpng.h"

#include <limits.h>
#include <png.h>
#include <stdio.h>
#include <string.h>
#include <zlib.h>

typedef struct {
  uint8_t *next;
  size_t left;
} Cursor;

static void fail(png_structp png, png_const_charp reason) {
  char *message = png_get_error_ptr(png);
  if (message) snprintf(message, LAMINA_PNG_MESSAGE_SIZE, "%s", reason);
  png_longjmp(png, 1);
}

static void ignore(png_structp png, png_const_charp reason) {
  (void)png;
  (void)reason;
}

static uint8_t *advance(png_structp png, size_t count) {
  Cursor *cursor = png_get_io_ptr(png);
  if (count > cursor->left) png_error(png, "the file is cut short");
  cursor->next += count;
  cursor->left -= count;
  return cursor->next - count;
}

static void read_bytes(png_structp png, png_bytep bytes, size_t count) { memcpy(bytes, advance(png, count), count); }
static void write_bytes(png_structp png, png_bytep bytes, size_t count) { memcpy(advance(png, count), bytes, count); }

// The simplified API would take untagged 16-bit samples as linear light, so this uses the full one.
static void read_rows(png_structp png, png_infop info, uint32_t width, uint32_t height, uint8_t *pixels) {
  png_set_benign_errors(png, 1);
  png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
  png_read_info(png, info);
  if (!pixels) return;
  png_set_expand(png);
  png_set_scale_16(png);
  png_set_gray_to_rgb(png);
  png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
  int passes = png_set_interlace_handling(png);
  png_read_update_info(png, info);
  if (png_get_rowbytes(png, info) != (size_t)width * 4 || png_get_image_height(png, info) != height)
    png_error(png, "the header is inconsistent");
  for (int pass = 0; pass < passes; pass++)
    for (size_t y = 0; y < height; y++) png_read_row(png, pixels + y * width * 4, NULL);
}

bool lamina_png_decode(const uint8_t *file, size_t size, uint32_t width, uint32_t height, void *pixels, char *message) {
  Cursor cursor = {(uint8_t *)file, size};
  snprintf(message, LAMINA_PNG_MESSAGE_SIZE, "out of memory");
  png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, message, fail, ignore);
  png_infop info = png_create_info_struct(png);
  volatile bool done = false;
  if (info && !setjmp(png_jmpbuf(png))) {
    png_set_read_fn(png, &cursor, read_bytes);
    read_rows(png, info, width, height, pixels);
    done = true;
  }
  png_destroy_read_struct(&png, &info, NULL);
  return done;
}

bool lamina_png_chunk(const char *type, const uint8_t *data, size_t size, uint8_t *result) {
  Cursor cursor = {result, size + 12};
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, fail, ignore);
  volatile bool done = false;
  if (png && !setjmp(png_jmpbuf(png))) {
    png_set_write_fn(png, &cursor, write_bytes, NULL);
    png_write_chunk(png, (png_const_bytep)type, data, size);
    done = true;
  }
  png_destroy_write_struct(&png, NULL);
  return done;
}

size_t lamina_deflate(const uint8_t *data, size_t size, int level, uint8_t *result, size_t capacity) {
  z_stream stream = {.next_in = (Bytef *)data, .avail_in = (uInt)size, .next_out = result, .avail_out = (uInt)capacity};
  if (deflateInit2(&stream, level, Z_DEFLATED, -15, 8, Z_DEFAULT_STRATEGY) != Z_OK) return 0;
  bool done = deflate(&stream, Z_SYNC_FLUSH) == Z_OK && stream.avail_out > 0;
  deflateEnd(&stream);
  return done ? capacity - stream.avail_out : 0;
}

uint32_t lamina_adler32_join(uint32_t first, uint32_t second, size_t second_size) {
  return (uint32_t)adler32_combine(first, second, (z_off_t)second_size);
}

ptrdiff_t lamina_inflate(const uint8_t *data, size_t size, uint8_t *result, size_t capacity) {
  if (size > UINT_MAX || capacity > UINT_MAX) return -1;
  z_stream stream = {.next_in = (Bytef *)data, .avail_in = (uInt)size, .next_out = result, .avail_out = (uInt)capacity};
  if (inflateInit2(&stream, 15 + 32) != Z_OK) return -1;
  int status = inflate(&stream, Z_FINISH);
  inflateEnd(&stream);
  if (status == Z_STREAM_END) return (ptrdiff_t)(capacity - stream.avail_out);
  return status == Z_BUF_ERROR && stream.avail_out == 0 ? -2 : -1;
}
