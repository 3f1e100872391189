help-text:
  en: What to look for, in English, Persian or Finglish. With -, one search a line from standard input.
  fa: آنچه دنبالش هستید، به فارسی، انگلیسی یا فینگلیش. با - هر خط ورودی یک جست‌وجوست.
help-limit: {en: The most hits to show., fa: بیشترین تعداد نتیجه‌ها}
nothing:
  en: No rule matches. Try a role or an action, such as “Doctor” or “bomb code”.
  fa: قانونی پیدا نشد. اسم یک نقش یا کار را امتحان کنید، مثل «دکتر» یا «رمز بمب».
see-contents: {en: "For the contents:", fa: "فهرست قوانین:"}
too-long:
  en: A search can have at most {limit} characters.
  fa: متن جست‌وجو نباید بیشتر از {limit} نویسه باشد.
