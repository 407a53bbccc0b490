# The numbers from 1 up, in words. Spaces part the numbers, and each is a regular expression.
# "hints" may mean a number but need not, as "second" and "both" do. "prefixes" may be joined to any of them.
# "before" and "after" say what must stand around a word, where that is not the usual space or sign.
en:
  words: one two three four five six seven eight nine ten eleven twelve
  hints: an?|each|every|per|single|once|first|another second|both|twice|doubles?|pairs? third|triples? fourth fifth
es:
  words: un|un[oa] dos tres cuatro cinco seis siete ocho nueve diez once doce
  hints: cada|primer[oa]?|otr[oa] segund[oa]|amb[oa]s|doble|duplica|par|pareja tercer[oa]?|triple cuart[oa] quint[oa]
ca:
  words: una? dos|dues tres quatre cinc sis set vuit nou deu onze dotze
  hints: cada|primera? segona?|doble|parella tercera?|triple quarta? cinquena?
de:
  words: ein|eins|eine[mnrs]? zwei drei vier fünf sechs sieben acht neun zehn elf zwölf
  hints: jede[mnrs]?|pro|einmal|erste[mnrs]? zweite[mnrs]?|beide[nr]?|zweimal|doppelt\w*|paar dritte[mnrs]?|dreimal
fr:
  words: une? deux trois quatre cinq six sept huit neuf dix onze douze
  hints: chaque|premier|première deuxième|seconde?|double|paire troisième|triple
it:
  words: un|un[oa] due tre quattro cinque sei sette otto nove dieci undici dodici
  hints: ogni|prim[oa] second[oa]|entramb[ei]|doppi[oa]|coppia terz[oa]|tripl[oa]
pt:
  words: uma? dois|duas três quatro cinco seis sete oito nove dez onze doze
  hints: cada|primeir[oa] segund[oa]|amb[oa]s|dobro|par terceir[oa]|triplo
ar:
  prefixes: "[وبلف]?(?:ال)?"
  words: واحد[ةا]? [اإ]ثنت?(?:ان|ين) ثلاثة? [أا]ربعة? خمسة? ستة? سبعة? ثماني?ة? تسعة? عشرة?
  # A noun has an ending of its own for two.
  hints: '[أا]ولى?|[أا]حد|[إا]حدى \w{2,}(?:ان|ين)|ثانية?|ضعف ثالثة? رابعة? خامسة?'
fa:
  words: یک|یکی دو سه چهار پنج شش هفت هشت نه ده
  hints: اول|اولین دوم|دومین سوم|سومین
he:
  prefixes: "[והבלמש]{0,2}"
  words: אחד|אחת שניים|שתיים|שתי שלושה?|שלושת ארבעה?|ארבעת חמש|חמישה|חמשת שש|שישה|ששת שבעה? שמונה תשעה? עשרה?
  hints: ראשון|ראשונה שני|שנייה|פעמיים|זוג שלישית? רביעית? חמישית?
hi:
  words: एक दो तीन चार पा[ँं]च छ[हः] सात आठ नौ दस
  hints: पहल[ाीे] दूसर[ाीे]|दोनों|दोगुन[ाीे] तीसर[ाीे]
ko:
  after: '(?=\s?[장명개번점칸턴종색배세])'
  words: 한 두 세 네 다섯 여섯 일곱 여덟 아홉 열
  hints: 첫
th:
  # With no spaces to go by, each of these may be part of a longer word.
  before: ""
  after: ""
  hints: หนึ่ง|เดียว|แรก สอง|คู่ สาม(?!ารถ) สี่ ห้า(?![มง]) หก เจ็ด แปด เก้า สิบ
