status-stated: {en: stated, fa: تصریح‌شده}
status-derived: {en: derived, fa: استنباطی}
status-custom: {en: custom, fa: عرف}
status-table: {en: table rule, fa: قانون میز}
status-house: {en: house rule, fa: قانون خانگی}
faq-label: {en: "FAQ {number}", fa: "پرسش {number}"}
pick-a-number: {en: "Type a number from 1 to {count}.", fa: "عددی از ۱ تا {count} بنویسید."}
not-wiped:
  en: This screen cannot be wiped, so what is above is still in view.
  fa: این صفحه پاک‌شدنی نیست و نوشته‌های بالا هنوز دیده می‌شوند.
