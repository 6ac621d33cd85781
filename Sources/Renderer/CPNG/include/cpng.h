// libpng and zlib behind plain calls, so that `longjmp` never crosses a Swift frame.
#ifndef LAMINA_CPNG_H
#define LAMINA_CPNG_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { LAMINA_PNG_MESSAGE_SIZE = 160 };

/// Decodes any PNG of the given size to straight 8-bit RGBA, with its samples as stored. On failure, `message` says why.
/// Without `pixels`, it reads only as far as the first of them.
bool lamina_png_decode(const uint8_t *file, size_t size, uint32_t width, uint32_t height, void *pixels, char *message);

/// Writes a chunk with its length and checksum: `size + 12` bytes.
bool lamina_png_chunk(const char *type, const uint8_t *data, size_t size, uint8_t *result);

/// Deflates one strip with no header, ending on a byte boundary so that strips can be joined. Returns the size, or 0
/// if `capacity` is too small.
size_t lamina_deflate(const uint8_t *data, size_t size, int level, uint8_t *result, size_t capacity);

uint32_t lamina_adler32_join(uint32_t first, uint32_t second, size_t second_size);

/// Inflates zlib or gzip data. Returns the size, -1 for bad data, or -2 if `capacity` is too small.
ptrdiff_t lamina_inflate(const uint8_t *data, size_t size, uint8_t *result, size_t capacity);

#endif
