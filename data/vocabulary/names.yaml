# Common first names, which count as players without being introduced.
name:
  words: >-
    علی, رضا, محمد, حسین, حسن, مهدی, امیر, سعید, حمید, مجید, وحید, نوید, امید, فرید, احمد, محمود, مسعود, محسن, مصطفی, مرتضی, جواد, هادی, کاظم, عباس, اکبر, اصغر,
    علی‌رضا, محمد‌رضا, امیر‌حسین, امیر‌علی, حمید‌رضا, آرش, آرمان, آرمین, آرین, آریا, آرتین, اشکان, افشین, احسان, ایمان, امین, بابک, بهرام, بهزاد, بهنام, بهمن, بهروز, بردیا,
    پارسا, پویا, پوریا, پیمان, پدرام, پرهام, پژمان, پرویز, جمشید, حامد, حسام, خسرو, داریوش, دانیال, داوود, رامین, روزبه, سامان, سینا, سهراب, سیاوش, سپهر, سروش, سهیل,
    سجاد, سام, شایان, شاهین, شهاب, شهرام, شروین, صادق, عرفان, فرهاد, فرزاد, فرشاد, فرشید, فربد, کامران, کاوه, کیان, کیوان, کوروش, کسری, کامبیز, مانی, مهران, مهرداد, میلاد,
    معین, متین, منصور, میثم, نیما, نادر, ناصر, هومن, هوشنگ, یاسر, یاشار, یوسف, سارا, مریم, زهرا, فاطمه, نرگس, نگار, نازنین, ندا, نسرین, نیلوفر, نسیم, نگین, نیکا, نازی, مینا, مهسا,
    مونا, مهناز, مهتاب, مرجان, مژگان, ملیکا, مهشید, لیلا, لاله, الهام, الناز, الهه, آیدا, آزاده, آرزو, آوا, آتنا, بهار, بهاره, بیتا, پریسا, پریا, پگاه, پروین, پرستو, ترانه, تارا, تینا,
    دنیا, درسا, رویا, رها, ریحانه, زینب, زهره, سحر, سمیرا, سمانه, سپیده, ستاره, ساناز, سیما, سوسن, شیرین, شیما, شیوا, شبنم, شقایق, شادی, صبا, عسل, غزل, فرناز, فریبا, فرشته, کیمیا,
    گلناز, هانیه, هستی, هلیا, یاسمن, یلدا, یگانه,
    ali, reza, mohammad, mohamad, mamad, hossein, hosein, hassan, hasan, mehdi, mahdi, amir, saeed, saeid, hamid, majid, vahid, navid, omid, farid, ahmad, mahmoud, masoud,
    mohsen, mostafa, morteza, javad, hadi, abbas, akbar, alireza, amirali, arash, arman, armin, arian, aria, arya, artin, ashkan, afshin, ehsan, iman, amin, babak, bahram,
    behzad, behnam, bahman, behrouz, bardia, parsa, pouya, pooya, pouria, peyman, payman, pedram, parham, pejman, parviz, jamshid, hamed, hesam, khosro, dariush, danial,
    davood, ramin, roozbeh, saman, sina, sohrab, siavash, sepehr, soroush, soheil, sajad, sam, shayan, shahin, shahab, shahram, shervin, sadegh, erfan, farhad, farzad,
    farshad, farshid, kamran, kaveh, kian, keyvan, kourosh, kasra, mani, mehran, mehrdad, milad, moein, matin, mansour, meysam, nima, nader, naser, hooman, houman, yaser,
    yashar, yousef, sara, sarah, maryam, zahra, fatemeh, narges, negar, nazanin, neda, nasrin, niloofar, niloufar, nasim, negin, nika, mina, mahsa, mona, mahnaz, mahtab,
    marjan, melika, leila, leyla, laleh, elham, elnaz, aida, azadeh, arezoo, ava, bahar, bita, parisa, paria, pegah, parvin, taraneh, tara, tina, donya, dorsa, roya, raha,
    zeinab, zohreh, sahar, samira, samaneh, sepideh, setareh, sanaz, sima, shirin, shima, shiva, shabnam, shadi, saba, asal, ghazal, farnaz, fariba, kimia, golnaz, hanieh,
    hasti, yasaman, yasmin, yalda, john, james, mike, michael, david, dave, tom, bob, alice, anna, emma, mary, jane, kate, lisa, alex, chris, dan, daniel, ben, adam, peter, paul,
    joe, nick, steve, kevin, ryan, jake, josh, luke, matt, max, leo, liam, noah, omar, lily, lucy, mia, maya, nina, amy, emily, sophie, laura, julia, olivia, zoe, carol, charlie
