num.0: {words: "zero, صفر"}
num.1: {words: "one, single, یک, یه‌دونه, یک‌دونه"}
num.2: {words: "two, couple, دو, دو‌تا"}
num.3: {words: "three, سه, سه‌تا"}
num.4: {words: "four, چهار, چار, چاهار, چهار‌تا"}
num.5: {words: "five, پنج, پنج‌تا"}
num.6: {words: "six, شش, شیش, شش‌تا, شیش‌تا"}
num.7: {words: "seven, هفت, هفت‌تا"}
num.8: {words: "eight, هشت, هشت‌تا"}
num.9: {words: "nine, نه‌تا"}
num.10: {words: "ten, ده, ده‌تا"}
num.11: {words: "eleven, یازده"}
num.12: {words: "twelve, دوازده"}
num.13: {words: "thirteen, سیزده"}
num.14: {words: "fourteen, چهارده, چارده"}
num.15: {words: "fifteen, پانزده, پونزده"}
ord.1:
  words: >-
    first, opening, initial, at first, initially, originally, اول, اولین, اولی, یکم, نخست, نخستین, ابتدا
ord.2: {words: "second, دوم, دومین, دومی"}
ord.3: {words: "third, سوم, سومین, سومی"}
ord.4: {words: "fourth, چهارم, چهارمین"}
ord.5: {words: "fifth, پنجم, پنجمین"}
ord.6: {words: "sixth, ششم, شیشم"}
ord.7: {words: "seventh, هفتم"}
ord.8: {words: "eighth, هشتم"}
ord.9: {words: "ninth, نهم"}
ord.10: {words: "tenth, دهم"}
th: {words: "st, nd, rd, th"}
count.1: {words: once}
count.2: {words: twice}
count.3: {words: thrice}
