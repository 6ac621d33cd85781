package import Foundation

/// What the system's own views say, whatever the app's tables have.
package enum SystemWord: Int, Sendable {
  case back, cancel, close, delete, done, edit, more, ok, search, share, save

  /// By language, in the order of the cases.
  private static let translations = [
    "ar": "رجوع|إلغاء|إغلاق|حذف|تم|تحرير|المزيد|حسنًا|بحث|مشاركة…|حفظ",
    "de": "Zurück|Abbrechen|Schließen|Löschen|Fertig|Bearbeiten|Mehr|OK|Suchen|Teilen …|Sichern",
    "en": "Back|Cancel|Close|Delete|Done|Edit|More|OK|Search|Share…|Save",
    "es": "Atrás|Cancelar|Cerrar|Eliminar|OK|Editar|Más|Aceptar|Buscar|Compartir…|Guardar",
    "fr": "Retour|Annuler|Fermer|Supprimer|OK|Modifier|Plus|OK|Rechercher|Partager…|Enregistrer",
    "he": "הקודם|ביטול|סגירה|מחיקה|סיום|עריכה|עוד|אישור|חיפוש|שיתוף…|שמירה",
    "it": "Indietro|Annulla|Chiudi|Elimina|Fine|Modifica|Altro|OK|Cerca|Condividi…|Salva",
    "ja": "戻る|キャンセル|閉じる|削除|完了|編集|その他|OK|検索|共有…|保存",
    "ko": "뒤로|취소|닫기|삭제|완료|편집|더 보기|확인|검색|공유…|저장",
    "nl": "Vorige|Annuleer|Sluit|Verwijder|Gereed|Wijzig|Meer|OK|Zoek|Deel…|Bewaar",
    "pl": "Wróć|Anuluj|Zamknij|Usuń|Gotowe|Edycja|Więcej|OK|Szukaj|Udostępnij…|Zachowaj",
    "pt": "Voltar|Cancelar|Fechar|Apagar|OK|Editar|Mais|OK|Buscar|Compartilhar…|Salvar",
    "ru": "Назад|Отменить|Закрыть|Удалить|Готово|Изменить|Еще|ОК|Поиск|Поделиться…|Сохранить",
    "tr": "Geri|Vazgeç|Kapat|Sil|Bitti|Düzenle|Daha Fazla|Tamam|Ara|Paylaş…|Kaydet",
    "uk": "Назад|Скасувати|Закрити|Видалити|Готово|Змінити|Більше|OK|Пошук|Поширити…|Зберегти",
    "zh": "返回|取消|关闭|删除|完成|编辑|更多|好|搜索|共享…|存储",
    "zh-Hant": "返回|取消|關閉|刪除|完成|編輯|更多|好|搜尋|分享⋯|儲存",
  ]

  package func string(for locale: Locale) -> String {
    let parts = locale.language.maximalIdentifier.split(separator: "-")
    let names = [parts.prefix(2).joined(separator: "-"), parts.prefix(1).joined(), "en"]
    return String(names.compactMap { Self.translations[$0] }[0].split(separator: "|")[rawValue])
  }
}
