# yaml-language-server: $schema=../../../cardkit/schemas/template.schema.json
# The seaside set, in the view and inks of ../scenes.yaml. Its backdrop stands behind each drawing,
# its crest on the back of the cards, and its horizon on the rulebook's cover and the box.
format: 1
icons:
  seaside-backdrop:
    view: [106, 60]
    parts:
      - {circles: [[84, 27, 15]], fill: self|tint 30}
      - path: >-
          M0 60V35Q5.3 39 10.6 35Q15.9 39 21.2 35Q26.5 39 31.8 35Q37.1 39 42.4 35Q47.7 39 53 35Q58.3 39 63.6 35Q68.9 39 74.2 35
          Q79.5 39 84.8 35Q90.1 39 95.4 35Q100.7 39 106 35V60Z
        fill: self|shade 15
      - {path: "M4 44Q6.5 46 9 44Q11.5 46 14 44M90 45Q92.5 47 95 45Q97.5 47 100 45M22 50Q24.5 52 27 50Q29.5 52 32 50M74 51Q76.5 53 79 51Q81.5 53 84 51", stroke: self, line: 0.6}
      - {path: "M81 9Q82.8 7.2 84 9.6Q85.2 7.2 87 9M92 13Q94.4 10.6 96 13.8Q97.6 10.6 100 13", stroke: self|tint 75, line: 0.8}

  seaside-crest:
    view: [100, 60]
    parts:
      - {path: "M48 2V38H24ZM52 0Q76 18 74 38H52ZM22 41H78L70 51H30Z", fill: self}
      - {path: "M4 53Q11.7 61 19.3 53Q27 61 34.6 54Q42.3 61 50 54Q57.7 61 65.4 54Q73.1 61 80.7 53Q88.4 61 96 53", stroke: self, line: 3.4}

  seaside-horizon:
    view: [180, 16]
    parts:
      - path: >-
          M0 16V10Q7.5 15 15 10Q22.5 15 30 10Q37.5 15 45 10Q52.5 15 60 10Q67.5 15 75 10Q82.5 15 90 10Q97.5 15 105 10Q112.5 15 120 10
          Q127.5 15 135 10Q142.5 15 150 10Q157.5 15 165 10Q172.5 15 180 10V16Z
        fill: self
      - path: >-
          M21.8 1V8H17ZM22.7 0Q28 4 27.5 8H22.7ZM16.5 8.8H28.5L26 13H19ZM66.8 1V8H62ZM67.7 0Q73 4 72.5 8H67.7ZM61.5 8.8H73.5L71 13H64Z
          M111.8 1V8H107ZM112.7 0Q118 4 117.5 8H112.7ZM106.5 8.8H118.5L116 13H109Z
        fill: self

  seaside-sandcastle:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M0 60V56Q26 52 53 55T106 54V60Z", fill: sand, stroke: night}
      - {path: "M53 17V8.2", stroke: night}
      - {path: "M53 8.2H60.7L58.5 10.4 60.7 12.6H53Z", fill: coral, stroke: night}
      - {path: "M44 38 45 17H48.5V20H51.3V17H54.7V20H57.5V17H61L62 38Z", fill: gold|tint 55, stroke: night}
      - {path: "M33 58V36H73V58Z", fill: gold|tint 55, stroke: night}
      - {path: "M25 58 27 28H30V31H32.7V28H35.3V31H38V28H41L43 58ZM81 58 79 28H76V31H73.3V28H70.7V31H68V28H65L63 58Z", fill: gold|tint 55, stroke: night}
      - path: >-
          M48.5 58V48.5A4.5 4.5 0 0 1 57.5 48.5V58ZM51 31V26A2 2 0 0 1 55 26V31ZM32.3 43V38.7A1.7 1.7 0 0 1 35.7 38.7V43Z
          M70.3 43V38.7A1.7 1.7 0 0 1 73.7 38.7V43Z
        fill: self|shade 62
        stroke: night
      - {path: "M5 44Q12 32 19 44", stroke: night}
      - {path: "M5 44H19L17 58H7Z", fill: action, stroke: night}
      - {path: "M92 49 96 33M93.5 32.4 98.5 33.6", stroke: night, line: 2.8}
      - {path: "M92 49 96 33M93.5 32.4 98.5 33.6", stroke: coral, line: 1.4}
      - {path: "M87.5 46 97.5 48.5 95.5 55Q93 58 90 58Q87 56 86 52.7Z", fill: coral, stroke: night}

  seaside-rowing-boat:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[80, 33, 3.4, 24], [97, 30, 3.4, 27]], fill: wood|tint 45, stroke: night}
      - {rectangles: [[74, 39, 32, 3.4]], fill: self|tint 58, stroke: night}
      - {path: "M103.5 24 100.5 25.5Q98.5 26 97.5 24A2.2 2.2 0 0 0 93.5 25Q93.5 30 98.5 30Q102.5 30 103.5 24Z", fill: white, stroke: night}
      - {path: "M93.5 23.8 91.2 24.7 93.5 25.6Z", fill: gold, stroke: night}
      - {circles: [[95.1, 24.5, 0.5]], fill: night}
      - {path: "M52 40 30 21", stroke: self|tint 88, line: 1}
      - {path: "M30 21Q20 22 16 30", stroke: self|tint 88, line: 0.5}
      - {path: "M14.1 43 10 46.6 16.7 47.8Z", fill: gold, stroke: night}
      - {path: "M13.9 44.3A6.4 4.1 100 0 1 16.1 31.7A6.4 4.1 100 0 1 13.9 44.3Z", fill: gold, stroke: night}
      - {path: "M10.9 39Q15 38 18.5 40.3", stroke: night}
      - {circles: [[14.8, 34.5, 0.6]], fill: night}
      - {path: "M48 33 62 44", stroke: night, line: 2.8}
      - {path: "M48 33 62 44", stroke: gold, line: 1.4}
      - {path: "M25 36Q50 44 75 35Q73 52 62 56H37Q27 52 25 36Z", fill: self|tint 88, stroke: night}
      - {path: "M25 36Q50 44 75 35L74.2 39.5Q50 48.5 26 40.5Z", fill: coral, stroke: night}
      - {path: "M29 47Q50 53 71 46.5", stroke: night}
      - {circles: [[56, 46.5, 4.5]], fill: white, stroke: night}
      - {circles: [[56, 46.5, 3.3]], stroke: coral, line: 2.3, dash: [2.6, 2.6]}
      - {circles: [[56, 46.5, 2.2]], fill: self|shade 45, stroke: night}
      - {circles: [[56, 46.5, 4.5]], stroke: night}
      - path: >-
          M0 60V52Q5.9 56 11.8 52Q17.7 56 23.6 52Q29.4 56 35.3 52Q41.2 56 47.1 52Q53 56 58.9 52Q64.8 56 70.7 52Q76.6 56 82.4 52
          Q88.3 56 94.2 52Q100.1 56 106 52V60Z
        fill: action
        stroke: night

  seaside-beach-huts:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M0 60V56Q26 52 53 55T106 54V60Z", fill: sand, stroke: night}
      - {path: "M8.2 58V34.5L20 25.7 31.8 34.5V58ZM74.2 58V34.5L86 25.7 97.8 34.5V58Z", fill: white, stroke: night}
      - {path: "M12 32.5V57.6M28 32.5V57.6M20 27.6V39.4M78 32.5V57.6M94 32.5V57.6M86 27.6V39.4", stroke: self|tint 30, line: 2.5}
      - {path: "M8.2 58V34.5L20 25.7 31.8 34.5V58ZM74.2 58V34.5L86 25.7 97.8 34.5V58Z", stroke: night}
      - {rectangles: [[15.6, 40.4, 8.8, 17.6], [81.6, 40.4, 8.8, 17.6]], fill: gold, stroke: night}
      - {circles: [[20, 45.3, 2], [86, 45.3, 2]], fill: white, stroke: night}
      - {path: "M20 22.7 34.7 33.7 33.2 36 20 26.2 6.8 36 5.3 33.7ZM86 22.7 100.7 33.7 99.2 36 86 26.2 72.8 36 71.3 33.7Z", fill: coral, stroke: night}
      - {path: "M38 59V29L53 17.8 68 29V59Z", fill: white, stroke: night}
      - {path: "M42.8 26.5V58.5M63.2 26.5V58.5M53 20.2V35.2", stroke: self|tint 30, line: 3.2}
      - {path: "M38 59V29L53 17.8 68 29V59Z", stroke: night}
      - {rectangles: [[47.4, 36.5, 11.2, 22.5]], fill: gold, stroke: night}
      - {circles: [[53, 42.8, 2.5]], fill: white, stroke: night}
      - {path: "M53 14 71.8 28 69.9 30.9 53 18.4 36.1 30.9 34.2 28Z", fill: coral, stroke: night}
      - {path: "M82 17.6 84.4 18.8Q86 19.2 86.8 17.6A1.8 1.8 0 0 1 90 18.4Q90 22.4 86 22.4Q82.8 22.4 82 17.6Z", fill: white, stroke: night}
      - {path: "M90 17.4 91.8 18.2 90 18.9Z", fill: gold, stroke: night}
      - {circles: [[88.7, 18, 0.4]], fill: night}

  seaside-shells:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M7 58Q2.5 51.5 6.4 45T7.7 29.4Q14.2 37.2 10.9 43.7T11.6 58ZM100.1 58Q105 51 100.8 44T99.4 27.2Q92.4 35.6 95.9 42.6T95.2 58Z", fill: leaf, stroke: night}
      - {path: "M0 60V56Q26 52 53 55T106 54V60Z", fill: sand, stroke: night}
      - path: >-
          M45.5 52 46.8 47 30.5 32Q28 22 36.8 20.8Q39.2 13.2 46.8 15.5Q53 9.5 59.2 15.5Q66.8 13.2 69.2 20.8Q78 22 75.5 32L59.2 47 60.5 52Z
        fill: self|tint 88
        stroke: night
      - {path: "M49.2 47 36.8 20.8M51.8 47 46.8 15.5M54.2 47 59.2 15.5M56.8 47 69.2 20.8", stroke: night}
      - {path: "M30 47Q53 42 76 47Q70 59 53 59T30 47Z", fill: coral|tint 50, stroke: night}
      - {path: "M41 49 45 58M53 50V59M65 49 61 58", stroke: night}
      - {circles: [[53, 42, 7]], fill: white, stroke: night}
      - {path: "M49 41Q49.5 38.3 52 38", stroke: action|tint 50, line: 1}
      - {path: "M17.1 41.2 20.7 46.2 26.8 45.5 23.2 50.4 25.7 56 19.9 54.1 15.3 58.2 15.4 52.1 10 49.1 15.9 47.2Z", fill: coral, stroke: night}
      - {circles: [[19, 50, 0.9], [18.2, 46.2, 0.7], [22.4, 48, 0.7], [15.1, 49.6, 0.7], [21.9, 52.6, 0.7], [17.5, 53.5, 0.7]], fill: white}
      - {path: "M79 57Q78 46 87 45L97 42 95 51Q93 59 79 57Z", fill: gold, stroke: night}
      - {path: "M86 45Q85 53 91 56M91 44Q91 49 94.7 52", stroke: night}

  seaside-surf:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M42 58C55 54 56 22 81 21C96 21 100 35 92 38C90 31 80 32 80 41C80 50 96 53 106 48V58Z", fill: action, stroke: night}
      - {path: "M68 26Q80 16 93 24Q101 33 93 39Q89 39 90 34Q85 35 85 30Q79 31 78 27Q72 30 68 26Z", fill: white, stroke: night}
      - {path: "M60 50Q66 45 68 35M69 52Q73 47 73 40", stroke: action|tint 50, line: 1}
      - {path: "M0 60V56Q26 52 53 55T106 54V60Z", fill: sand, stroke: night}
      - {path: "M14.5 58Q8 38 14 23Q24 36 22.5 58Z", fill: gold, stroke: night}
      - {path: "M15.2 28 18.3 57", stroke: coral, line: 1.6}
      - {path: "M33.5 59Q28 30 39 12Q49 30 43 59Z", fill: white, stroke: night}
      - {path: "M32.3 31H44.8L45.1 37H31.8Z", fill: coral, stroke: night}
      - {path: "M31.8 40H45.1L45 43H31.9Z", fill: action, stroke: night}

  seaside-ice-creams:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M0 60V56Q26 52 53 55T106 54V60Z", fill: sand, stroke: night}
      - {path: "M29 24V41M65 24V41M70 44 76 40", stroke: night, line: 2.4}
      - {path: "M29 24V41M65 24V41M70 44 76 40", stroke: steel, line: 1}
      - {path: "M24 26 31 15H63L70 26A4.6 3 0 0 1 60.8 26A4.6 3 0 0 1 51.6 26A4.6 3 0 0 1 42.4 26A4.6 3 0 0 1 33.2 26A4.6 3 0 0 1 24 26Z", fill: white, stroke: night}
      - {path: "M37.4 15H43.8L42.4 26A4.6 3 0 0 1 33.2 26ZM50.2 15H56.6L60.8 26A4.6 3 0 0 1 51.6 26Z", fill: action, stroke: night}
      - {circles: [[38, 39, 3.6]], fill: gold, stroke: night}
      - {circles: [[47, 39, 3.6]], fill: leaf|tint 40, stroke: night}
      - {circles: [[56, 39, 3.6]], fill: wood, stroke: night}
      - {rectangles: [[25, 41, 44, 13, 1.5]], fill: self|tint 88, stroke: night}
      - {rectangles: [[23, 39.5, 48, 2.6, 1]], fill: self|tint 58, stroke: night}
      - {path: "M47 51.6C40.7 47.1 43.9 42.6 47 45.8C50.1 42.6 53.3 47.1 47 51.6Z", fill: coral, stroke: night}
      - {circles: [[32, 54.5, 5], [62, 54.5, 5]], fill: coral, stroke: night}
      - path: >-
          M32 54.5V49.5M32 54.5 35.5 51M32 54.5H37M32 54.5 35.5 58M32 54.5V59.5M32 54.5 28.5 58M32 54.5H27M32 54.5 28.5 51M62 54.5V49.5
          M62 54.5 65.5 51M62 54.5H67M62 54.5 65.5 58M62 54.5V59.5M62 54.5 58.5 58M62 54.5H57M62 54.5 58.5 51
        stroke: night
      - {circles: [[32, 54.5, 1.4], [62, 54.5, 1.4]], fill: gold, stroke: night}
      - {path: "M80 37.2H96L88 58Z", fill: gold|tint 55, stroke: night}
      - {path: "M83.2 37.2 91.5 48.4M89.6 37.2 93.8 42.8M92.8 37.2 84.5 48.4M86.4 37.2 82.2 42.8", stroke: night}
      - {circles: [[88, 23.6, 6.7]], fill: leaf|tint 40, stroke: night}
      - {path: "M79.2 37.2A9 9 0 1 1 96.8 37.2Q93.9 40.4 90.9 37.2Q88 40.4 85.1 37.2Q82.1 40.4 79.2 37.2Z", fill: white, stroke: night}
      - {circles: [[88, 15.6, 2.2]], fill: coral, stroke: night}
      - {rectangles: [[8, 49, 2, 9]], fill: wood|tint 45, stroke: night}
      - {path: "M5 50V38A4 4 0 0 1 13 38V50Z", fill: gold, stroke: night}

  seaside-parasol:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M0 60V56Q26 52 53 55T106 54V60Z", fill: sand, stroke: night}
      - {path: "M42 58 49 12", stroke: night, line: 2.5}
      - {path: "M42 58 49 12", stroke: white, line: 1.1}
      - {path: "M23 25Q31 10 49 13Q66 15 71 32Q64 27 59 30.3Q53 25 47 28.5Q41 23.5 35 26.8Q30 22 23 25Z", fill: white, stroke: night}
      - {path: "M49 13Q39 16 35 26.8Q41 23.5 47 28.5ZM49 13Q66 15 71 32Q64 27 59 30.3Q57 18 49 13Z", fill: gold, stroke: night}
      - {path: "M58 58 91 34M60 47 86 58M85 39 91 58", stroke: night, line: 2.6}
      - {path: "M58 58 91 34M60 47 86 58M85 39 91 58", stroke: wood|tint 45, line: 1.2}
      - {path: "M88 33 94 36Q82 56 63 51L58 46Q76 50 88 33Z", fill: white, stroke: night}
      - {path: "M90.5 35Q79 52 62 48.6", stroke: action, line: 1.8}
      - {circles: [[19, 51, 7.5]], fill: white, stroke: night}
      - {path: "M19 51V43.5A7.5 7.5 0 0 1 25.5 47.2ZM19 51 12.5 54.8A7.5 7.5 0 0 1 12.5 47.2Z", fill: coral, stroke: night}
      - {path: "M19 51 25.5 54.8A7.5 7.5 0 0 1 19 58.5Z", fill: action, stroke: night}

  seaside-flamingo:
    view: [106, 60]
    line: 0.7
    parts:
      - path: >-
          M0 60V50Q5.9 54 11.8 50Q17.7 54 23.6 50Q29.4 54 35.3 50Q41.2 54 47.1 50Q53 54 58.9 50Q64.8 54 70.7 50Q76.6 54 82.4 50
          Q88.3 54 94.2 50Q100.1 54 106 50V60Z
        fill: action
        stroke: night
      - {path: "M22 42 17 30Q23 30 25 34Q27 31 31 32L33 40Z", fill: self|tint 58, stroke: night}
      - {path: "M22 47A28 10 0 0 1 78 47A28 10 0 0 1 22 47Z", fill: self|tint 58, stroke: night}
      - {path: "M34 43.5A14 3.2 0 0 1 62 43.5A14 3.2 0 0 1 34 43.5Z", fill: action, stroke: night}
      - {path: "M64 46C74 38 62 32 62 21A9 9 0 0 1 80 20L77 26Q73 25 71 22C71 31 83 36 76 49", fill: self|tint 58, stroke: night}
      - {path: "M79 17.5Q87 19 85.5 30Q82 25 76.5 25Z", fill: white, stroke: night}
      - {path: "M85.2 23Q86.2 26 85.5 30Q84 27.7 82 26.6Z", fill: night, stroke: night}
      - {circles: [[74.5, 18, 1.1]], fill: night}
      - {path: "M35 49Q46 46 57 49Q54 56 44 55Q38 54 35 49Z", fill: self|tint 88, stroke: night}
      - {circles: [[94, 49, 6]], fill: white, stroke: night}
      - {path: "M94 49V43A6 6 0 0 1 99.2 46ZM94 49 88.8 52A6 6 0 0 1 88.8 46Z", fill: coral, stroke: night}
      - {path: "M94 49 99.2 52A6 6 0 0 1 94 55Z", fill: action, stroke: night}
      - {path: "M5 56Q7.5 58 10 56Q12.5 58 15 56", stroke: white}

  seaside-crab:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M0 60V56Q26 52 53 55T106 54V60Z", fill: sand, stroke: night}
      - {path: "M37 46 27 47 23 56M39 50 32 52 30 58M38 40Q27 38 26 31M47 34 46 27M69 46 79 47 83 56M67 50 74 52 76 58M68 40Q79 38 80 31M59 34 60 27", stroke: night, line: 3.2}
      - {path: "M37 46 27 47 23 56M39 50 32 52 30 58M38 40Q27 38 26 31M47 34 46 27M69 46 79 47 83 56M67 50 74 52 76 58M68 40Q79 38 80 31M59 34 60 27", stroke: coral, line: 1.8}
      - {path: "M26 33C16 33 15 22 23 19L25 26 31 20C37 24 35 33 26 33ZM80 33C90 33 91 22 83 19L81 26 75 20C69 24 71 33 80 33Z", fill: coral, stroke: night}
      - {path: "M34 43.5A19 11.5 0 0 1 72 43.5A19 11.5 0 0 1 34 43.5Z", fill: coral, stroke: night}
      - {circles: [[46, 25, 3.7], [60, 25, 3.7]], fill: white, stroke: night}
      - {circles: [[46.5, 25.2, 1.9], [60.5, 25.2, 1.9]], fill: night}
      - {path: "M46 43Q53 50 60 43", stroke: night, line: 1}
      - {circles: [[41.5, 42, 2], [64.5, 42, 2]], fill: coral|tint 50}
      - {path: "M7.8 58 8.1 56.5 3.2 52Q2.5 49 5.1 48.6Q5.9 46.4 8.1 47Q10 45.2 11.9 47Q14.1 46.4 14.9 48.6Q17.5 49 16.8 52L11.9 56.5 12.2 58Z", fill: self|tint 88, stroke: night}
      - {path: "M8.9 56.5 5.1 48.6M9.6 56.5 8.1 47M10.4 56.5 11.9 47M11.1 56.5 14.9 48.6", stroke: night}
      - {path: "M97.6 47.2 98.2 51.2 102 52.7 98.3 54.5 98.2 58.6 95.3 55.7 91.3 56.8 93.2 53.2 91 49.7 95 50.4Z", fill: coral, stroke: night}
      - {circles: [[96, 53, 0.6], [96.7, 50.5, 0.5], [98.6, 52.9, 0.5], [93.8, 51.6, 0.5], [96.9, 55.4, 0.5], [94, 54.6, 0.5]], fill: white}

  seaside-fish:
    view: [106, 60]
    line: 0.7
    parts:
      - path: >-
          M5.8 60Q0.5 52.5 5 45T6.5 27Q14 36 10.2 43.5T11 60ZM17.5 60Q21 55 18 50T17 38Q12 44 14.5 49T14 60Z
          M95.6 60Q90 52 94.8 44T96.4 24.8Q104.4 34.4 100.4 42.4T101.2 60Z
        fill: leaf
        stroke: night
      - {path: "M38 35 24 23Q28 35 24 47Z", fill: white, stroke: night}
      - {path: "M44 24Q52 10 64 22ZM47 46Q52 56 60 47Z", fill: action, stroke: night}
      - {path: "M34 35A22 14 0 0 1 78 35A22 14 0 0 1 34 35Z", fill: white, stroke: night}
      - {path: "M44 23.3Q48 35 44 46.7L50 48.5Q55 35 50 21.5ZM57 21Q62 35 57 49L62 48.5Q67 35 62 21.5Z", fill: action, stroke: night}
      - {circles: [[69.5, 32, 2.9]], fill: white, stroke: night}
      - {circles: [[69.9, 32.1, 1.4]], fill: night}
      - {path: "M72 40Q75 41 77.3 38.5", stroke: night}
      - {circles: [[83, 29, 1.6], [87, 22, 2.3], [84, 15, 1.5]], fill: action|tint 50, stroke: night}
      - {path: "M79.2 51 75.2 47.8V54.2ZM24.1 54 20.9 51.4V56.6Z", fill: gold, stroke: night}
      - {path: "M78 51A6 3.8 0 0 1 90 51A6 3.8 0 0 1 78 51ZM23.1 54A4.9 3.1 0 0 1 32.9 54A4.9 3.1 0 0 1 23.1 54Z", fill: gold, stroke: night}
      - {path: "M82.4 47.4Q84 51 82.4 54.6M26.7 51.1Q28 54 26.7 56.9", stroke: night}
      - {circles: [[87.2, 50.2, 0.6], [30.6, 53.4, 0.5]], fill: night}

  seaside-camper:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M9.9 59Q10.3 45.4 13.7 34.4H16.2Q13.7 45.4 14.6 59Z", fill: wood|tint 45, stroke: night}
      - {path: "M10.3 53.9H14.2M10.9 48.8H14.2M11.7 43.7H14.6", stroke: night}
      - path: >-
          M15 34.4Q5.2 30.1 1 40.3Q7.8 36 15 34.4ZM15 34.4Q24.8 30.1 29 40.3Q22.2 36 15 34.4ZM15 34.4Q11.2 24.1 2.7 30.1Q9.4 30.9 15 34.4Z
          M15 34.4Q18.8 24.1 27.3 29.2Q20.5 30.9 15 34.4Z
        fill: leaf
        stroke: night
      - {circles: [[13.3, 35.6, 1.6], [16.5, 35.8, 1.6]], fill: wood, stroke: night}
      - {path: "M0 60V56Q26 52 53 55T106 54V60Z", fill: sand, stroke: night}
      - {path: "M42 26V21M70 26V21", stroke: night, line: 1.2}
      - {path: "M30 19Q56 14 84 19Q56 24 30 19Z", fill: gold, stroke: night}
      - {path: "M24 53V31Q24 25 30 25H78Q84 25 87 32L91 41V53Z", fill: white, stroke: night}
      - {path: "M24 53V41H91V53Z", fill: action, stroke: night}
      - {path: "M74 29H79Q82 29 85.5 38H74Z", rectangles: [[28, 29, 13, 9, 1.5], [44, 29, 13, 9, 1.5], [60, 29, 11, 9, 1.5]], fill: action|tint 50, stroke: night}
      - {path: "M72.5 41V53M75 44H78", stroke: night}
      - {path: "M55 49.7C49.4 45.7 52.2 41.7 55 44.5C57.8 41.7 60.6 45.7 55 49.7Z", fill: coral, stroke: night}
      - {circles: [[88.5, 45, 1.9]], fill: gold, stroke: night}
      - {rectangles: [[22, 51, 72, 3, 1.5]], fill: steel, stroke: night}
      - {circles: [[38, 54, 5.6], [78, 54, 5.6]], fill: night, stroke: night}
      - {circles: [[38, 54, 2.8], [78, 54, 2.8]], fill: steel, stroke: night}

  seaside-lifeguard:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M0 60V56Q26 52 53 55T106 54V60Z", fill: sand, stroke: night}
      - {path: "M39 42 35 58M63 42 67 58M38 45 66 56M64 45 36 56M68 42 86 58", stroke: night, line: 2.8}
      - {path: "M39 42 35 58M63 42 67 58M38 45 66 56M64 45 36 56M68 42 86 58", stroke: white, line: 1.4}
      - {rectangles: [[39, 22, 24, 19]], fill: self|tint 88, stroke: night}
      - {rectangles: [[43, 26, 16, 8]], fill: action|tint 50, stroke: night}
      - {path: "M34 22 41 14H61L68 22Z", fill: gold, stroke: night}
      - {rectangles: [[32, 40, 39, 2.8]], fill: white, stroke: night}
      - {path: "M33 40V35H70V40M39 35V40M45 35V40M51 35V40M57 35V40M63.5 35V40", stroke: white, line: 1}
      - {path: "M90 57V19", stroke: night, line: 1}
      - {path: "M90 19Q96 17 103 20V28Q96 25 90 27Z", fill: leaf, stroke: night}
      - {rectangles: [[15, 33, 2.4, 25]], fill: wood|tint 45, stroke: night}
      - {circles: [[16, 43, 8]], fill: white, stroke: night}
      - {circles: [[16, 43, 5.9]], stroke: coral, line: 4.2, dash: [4.6, 4.6]}
      - {circles: [[16, 43, 3.8]], fill: self|shade 45, stroke: night}
      - {circles: [[16, 43, 8]], stroke: night}

  seaside-octopus:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M0 60V56Q26 52 53 55T106 54V60Z", fill: sand, stroke: night}
      - path: >-
          M42 36C32 43 29 38 27 32C24 25 13 28 15 36Q17 38 18.5 35.5C18 32 22 31.5 23 34C25 43 33 47 44 41Z
          M43 41C38 51 30 52 24 48C16 44 11 51 15 55Q17.5 55.5 17.5 53C17 51 19 50.5 22 52C30 57 42 55 48 43Z
          M64 36C74 43 77 38 79 32C82 25 93 28 91 36Q89 38 87.5 35.5C88 32 84 31.5 83 34C81 43 73 47 62 41Z
          M63 41C68 51 76 52 82 48C90 44 95 51 91 55Q88.5 55.5 88.5 53C89 51 87 50.5 84 52C76 57 64 55 58 43Z
        fill: self|tint 58
        stroke: night
      - {path: "M47.5 42C48 51 44 55 38 54.5Q35 56 37.5 58C46 60 53 54 52.5 43ZM58.5 42C58 51 62 55 68 54.5Q71 56 68.5 58C60 60 53 54 53.5 43Z", fill: self|tint 58, stroke: night}
      - {path: "M39 41C29 10 77 10 67 41Q53 50 39 41Z", fill: self|tint 58, stroke: night}
      - {circles: [[47, 33, 3.1], [59, 33, 3.1]], fill: white, stroke: night}
      - {circles: [[47.4, 33.1, 1.5], [59.4, 33.1, 1.5]], fill: night}
      - {path: "M49 39.5Q53 43 57 39.5", stroke: night}
      - {path: "M43 20 41 14Q53 8 65 14L63 20Q53 17 43 20Z", fill: white, stroke: night}
      - {path: "M43 20 42.2 17.5Q53 14 63.8 17.5L63 20Q53 17 43 20Z", fill: action, stroke: night}
      - {circles: [[77, 22, 1.8], [81, 15, 1.2]], fill: action|tint 50, stroke: night}

  seaside-big-wheel:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M53 28V10.5M53 28 65.4 15.6M53 28H70.5M53 28 65.4 40.4M53 28V45.5M53 28 40.6 40.4M53 28H35.5M53 28 40.6 15.6", circles: [[53, 28, 17.5]], stroke: white, line: 1}
      - {path: "M43 50 53 28 63 50", stroke: night, line: 2.8}
      - {path: "M43 50 53 28 63 50", stroke: self|tint 88, line: 1.4}
      - path: >-
          M50 13.5V10.5A3 3 0 0 1 56 10.5V13.5ZM67.5 31V28A3 3 0 0 1 73.5 28V31ZM32.5 31V28A3 3 0 0 1 38.5 28V31Z
          M50 48V45A3 3 0 0 1 56 45V48Z
        circles: [[53, 28, 2.4]]
        fill: gold
        stroke: night
      - path: >-
          M62.4 18.6V15.6A3 3 0 0 1 68.4 15.6V18.6ZM37.6 18.6V15.6A3 3 0 0 1 43.6 15.6V18.6ZM62.4 43.4V40.4A3 3 0 0 1 68.4 40.4V43.4Z
          M37.6 43.4V40.4A3 3 0 0 1 43.6 40.4V43.4Z
        fill: action
        stroke: night
      - {path: "M79 50V40H99V50ZM76 40 89 30 102 40Z", fill: white, stroke: night}
      - {path: "M84 40 89 30 94 40Z", fill: gold, stroke: night}
      - {path: "M86 50V45A3 3 0 0 1 92 45V50Z", fill: self|shade 62, stroke: night}
      - {path: "M13 50V33.9", stroke: night, line: 0.9}
      - {path: "M11.6 33.9 10.6 29.1H15.4L14.4 33.9Z", fill: gold, stroke: night}
      - {path: "M10.2 29.1 13 26.7 15.8 29.1Z", fill: night, stroke: night}
      - {rectangles: [[9, 52, 3, 8], [30, 52, 3, 8], [51.5, 52, 3, 8], [73, 52, 3, 8], [94, 52, 3, 8]], fill: wood|tint 45, stroke: night}
      - {rectangles: [[2, 50, 102, 3]], fill: self|tint 88, stroke: night}
      - path: >-
          M0 60V56Q5.9 60 11.8 56Q17.7 60 23.6 56Q29.4 60 35.3 56Q41.2 60 47.1 56Q53 60 58.9 56Q64.8 60 70.7 56Q76.6 60 82.4 56
          Q88.3 60 94.2 56Q100.1 60 106 56V60Z
        fill: action
        stroke: night

  seaside-island:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M12 55Q53 36 94 55Z", fill: white, stroke: night}
      - {path: "M35.3 51Q35.8 33.7 40.2 19.7H43.4Q40.2 33.7 41.2 51ZM74.3 52Q73.8 37.3 70.2 25.3H67.4Q70.2 37.3 69.2 52Z", fill: wood|tint 45, stroke: night}
      - {path: "M35.8 44.5H40.8M36.6 38H40.8M37.7 31.6H41.2M73.8 46.5H69.6M73.2 41H69.6M72.3 35.4H69.2", stroke: night}
      - path: >-
          M41.8 19.7Q29.4 14.3 24 27.2Q32.6 21.8 41.8 19.7ZM41.8 19.7Q54.2 14.3 59.6 27.2Q51 21.8 41.8 19.7Z
          M41.8 19.7Q36.9 6.7 26.1 14.3Q34.8 15.4 41.8 19.7ZM41.8 19.7Q46.6 6.7 57.4 13.2Q48.8 15.4 41.8 19.7Z
          M68.8 25.3Q79.4 20.7 84 31.8Q76.6 27.2 68.8 25.3ZM68.8 25.3Q58.2 20.7 53.6 31.8Q61 27.2 68.8 25.3Z
          M68.8 25.3Q72.9 14.3 82.1 20.7Q74.8 21.6 68.8 25.3ZM68.8 25.3Q64.6 14.3 55.4 19.8Q62.8 21.6 68.8 25.3Z
        fill: leaf
        stroke: night
      - {circles: [[39.6, 21.3, 2.1], [43.7, 21.5, 2.1], [70.6, 26.7, 1.7], [67.1, 26.9, 1.7]], fill: wood, stroke: night}
      - {path: "M39 35 45 40M70 36 65 40", stroke: night}
      - {path: "M44 39Q55 44 66 39Q56 53 44 39Z", fill: coral, stroke: night}
      - path: >-
          M0 60V53.3Q5.9 57.3 11.8 53.3Q17.7 57.3 23.6 53.3Q29.4 57.3 35.3 53.3Q41.2 57.3 47.1 53.3Q53 57.3 58.9 53.3Q64.8 57.3 70.7 53.3
          Q76.6 57.3 82.4 53.3Q88.3 57.3 94.2 53.3Q100.1 57.3 106 53.3V60Z
        fill: action
        stroke: night
      - {path: "M92.9 43.8 89.1 43.2 91.5 47.4Z", fill: gold, stroke: night}
      - {path: "M92.1 44.2A4.5 2.9 150 0 1 99.9 39.8A4.5 2.9 150 0 1 92.1 44.2Z", fill: gold, stroke: night}
      - {path: "M93.6 40.3Q96 42 96.3 44.9", stroke: night}
      - {circles: [[97.8, 40.3, 0.4]], fill: night}

  seaside-treasure:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M0 60V56Q26 52 53 55T106 54V60Z", fill: sand, stroke: night}
      - {path: "M32 36 30 23Q30 15 38 15H68Q76 15 76 23L74 36Z", fill: wood, stroke: night}
      - {path: "M36 35 34.5 24Q34.5 19 39 19H67Q71.5 19 71.5 24L70 35Z", fill: self|shade 62, stroke: night}
      - path: >-
          M70.2 37.8A3.3 3.3 0 0 1 65.2 40.4A4.8 4.8 0 0 1 57 41.9A5.4 5.4 0 0 1 47.7 41.7A4.7 4.7 0 0 1 39.8 40.1A3 3 0 0 1 35.5 37.3
          A1.8 1.8 0 0 1 35.8 34.2A3.3 3.3 0 0 1 40.8 31.6A4.8 4.8 0 0 1 49 30.1A5.4 5.4 0 0 1 58.3 30.3A4.7 4.7 0 0 1 66.2 31.9
          A3 3 0 0 1 70.5 34.7A1.8 1.8 0 0 1 70.2 37.8Z
        fill: gold
        stroke: night
      - {path: "M44 27H50L52 30 47 35 42 30Z", fill: action, stroke: night}
      - {circles: [[61, 32, 2.6]], fill: coral, stroke: night}
      - {rectangles: [[31, 37, 44, 21]], fill: wood, stroke: night}
      - {path: "M31 44H75M31 51H75", stroke: night}
      - {rectangles: [[35, 37, 4, 21], [67, 37, 4, 21]], fill: steel, stroke: night}
      - path: >-
          M78 56.5A4 1.5 0 0 1 86 56.5A4 1.5 0 0 1 78 56.5ZM79 54A4 1.5 0 0 1 87 54A4 1.5 0 0 1 79 54Z
          M18 57A4 1.5 0 0 1 26 57A4 1.5 0 0 1 18 57Z
        rectangles: [[49, 37, 8, 10, 1.5]]
        fill: gold
        stroke: night
      - {circles: [[53, 41, 1.2]], rectangles: [[52.4, 41, 1.2, 3.6]], fill: night}
      - {path: "M86 28 87.1 31.9 91 33 87.1 34.1 86 38 84.9 34.1 81 33 84.9 31.9ZM20 30 20.9 33.1 24 34 20.9 34.9 20 38 19.1 34.9 16 34 19.1 33.1Z", fill: white, stroke: night}
      - {path: "M9.9 44.5 12.4 48.2 16.8 47.9 14 51.4 15.8 55.6 11.5 54 8.1 56.9 8.3 52.5 4.5 50.1 8.8 48.9Z", fill: coral, stroke: night}
      - {circles: [[11, 51, 0.7], [10.5, 48.2, 0.5], [13.6, 49.7, 0.5], [8.1, 50.6, 0.5], [13, 53, 0.5], [9.8, 53.6, 0.5]], fill: white}
      - {path: "M95.5 58Q92 53 95 48T96 36Q101 42 98.5 47T99 58Z", fill: leaf, stroke: night}

  seaside-beach-bar:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M95.1 59Q94.7 45.4 91.3 34.4H88.8Q91.3 45.4 90.5 59Z", fill: wood|tint 45, stroke: night}
      - {path: "M94.7 53.9H90.8M94.1 48.8H90.8M93.3 43.7H90.5", stroke: night}
      - path: >-
          M90 34.4Q99.8 30.1 104 40.3Q97.2 36 90 34.4ZM90 34.4Q80.2 30.1 76 40.3Q82.8 36 90 34.4Z
          M90 34.4Q93.8 24.1 102.3 30.1Q95.5 30.9 90 34.4ZM90 34.4Q86.2 24.1 77.7 29.2Q84.5 30.9 90 34.4Z
        fill: leaf
        stroke: night
      - {circles: [[91.7, 35.6, 1.6], [88.5, 35.8, 1.6]], fill: wood, stroke: night}
      - {path: "M0 60V56Q26 52 53 55T106 54V60Z", fill: sand, stroke: night}
      - {rectangles: [[28, 30, 42, 13]], fill: self|shade 45, stroke: night}
      - {rectangles: [[26, 29, 2.6, 15], [69.4, 29, 2.6, 15]], fill: wood|tint 45, stroke: night}
      - {rectangles: [[26, 44, 46, 14]], fill: action, stroke: night}
      - {path: "M27 51H71", stroke: action|tint 50, line: 2, dash: [3, 3]}
      - {rectangles: [[23, 42, 52, 2.8, 1]], fill: white, stroke: night}
      - {path: "M19 31 37 14H61L79 31 73 29.5 70 33 65 30 60 33 55 30 49 33 43 30 38 33 33 30 28 33 25 29.5Z", fill: wood, stroke: night}
      - {path: "M40 17 32 27M46 17 42 27M52 17 54 27M58 17 65 27", stroke: gold|tint 55}
      - {path: "M37 35H43L42 42H38Z", fill: coral, stroke: night}
      - {path: "M55 36H62L58.5 40Z", fill: leaf|tint 40, stroke: night}
      - {path: "M58.5 40V42M41 35 42.5 32.5", stroke: white}
      - {path: "M10 58 12 50M17 58 15 50", stroke: night, line: 2.4}
      - {path: "M10 58 12 50M17 58 15 50", stroke: wood|tint 45, line: 1}
      - {rectangles: [[8.5, 48, 10, 2.6, 1.3]], fill: coral, stroke: night}

  seaside-turtle:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M0 60V56Q26 52 53 55T106 54V60Z", fill: sand, stroke: night}
      - {path: "M27 48 18 51 27 52ZM33 49Q27 55 27 58Q37 59 42 50ZM58 50Q62 59 74 58Q71 53 67 48Z", fill: leaf|tint 40, stroke: night}
      - {path: "M69 43 75 37C75 26 92 27 92 36Q92 43 81 44L72 50Z", fill: leaf|tint 40, stroke: night}
      - {path: "M26 48C27 16 71 16 72 48Z", fill: gold, stroke: night}
      - {path: "M43 31H55L59 39 55 47M43 31 39 39 43 47M39 39H28M59 39H70M43 31 40 25.7M55 31 58 25.7", stroke: night}
      - {rectangles: [[24, 46.5, 50, 4, 2]], fill: self|tint 88, stroke: night}
      - {circles: [[84.5, 34, 1.1]], fill: night}
      - {path: "M85 39Q88.5 40 91 38", stroke: night}
      - {path: "M5 53.5A3 4 0 0 1 11 53.5A3 4 0 0 1 5 53.5ZM11 55A3 4 0 0 1 17 55A3 4 0 0 1 11 55Z", fill: white, stroke: night}
      - {path: "M95 47.9 96.4 51.1 99.9 51.4 97.3 53.7 98 57.1 95 55.4 92 57.1 92.7 53.7 90.1 51.4 93.6 51.1Z", fill: coral, stroke: night}
      - {circles: [[95, 53, 0.5], [95, 50.8, 0.4], [97.1, 52.3, 0.4], [92.9, 52.3, 0.4], [96.3, 54.8, 0.4], [93.7, 54.8, 0.4]], fill: white}

  seaside-tall-ship:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M53 12V5.6", stroke: night}
      - {path: "M53 5.6H58.6L57 7.2 58.6 8.8H53Z", fill: coral, stroke: night}
      - {path: "M53 12V44M35 20V42M71 19V44M80 40 95 33", stroke: night, line: 1.2}
      - {path: "M43 13H63Q66 18 63 23H43Q46 18 43 13ZM41 25H65Q69 32 65 39H41Q45 32 41 25ZM28 22H40Q42 28 39 34H27Q30 28 28 22ZM73 20 91 34 73 38Z", fill: white, stroke: night}
      - {path: "M54.5 27.6 55.7 30.4 58.7 30.6 56.4 32.6 57.1 35.6 54.5 34 51.9 35.6 52.6 32.6 50.3 30.6 53.3 30.4Z", fill: coral, stroke: night}
      - {path: "M22 36H36V42H74L84 38Q82 52 72 57H32Q23 50 22 36Z", fill: wood, stroke: night}
      - {path: "M24 45H80", stroke: gold, line: 1.3}
      - {circles: [[42, 49, 1.6], [52, 49, 1.6], [62, 49, 1.6]], fill: gold, stroke: night}
      - path: >-
          M0 60V53.3Q5.9 57.3 11.8 53.3Q17.7 57.3 23.6 53.3Q29.4 57.3 35.3 53.3Q41.2 57.3 47.1 53.3Q53 57.3 58.9 53.3Q64.8 57.3 70.7 53.3
          Q76.6 57.3 82.4 53.3Q88.3 57.3 94.2 53.3Q100.1 57.3 106 53.3V60Z
        fill: action
        stroke: night

  seaside-puffins:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M14 60 22 51 44 49 53 53 66 52 88 53 95 60Z", fill: steel, stroke: night}
      - path: >-
          M33.2 46V49.8L30.8 51H38.2L35.1 49.1V46ZM39.5 46V49.8L38.2 51H45.8L41.4 49.1V46ZM77.7 50.4V53.1L79.5 54H74.1L76.3 52.6V50.4Z
          M73.2 50.4V53.1L74.1 54H68.7L71.8 52.6V50.4Z
        fill: coral
        stroke: night
      - path: >-
          M22 46Q27 38.5 29.5 24.8C28.2 9.8 47 9.8 45.8 24.8Q52 43.5 39.5 47.2Q30.8 48.5 22 46Z
          M85.8 50.4Q82.2 45 80.4 35.1C81.3 24.3 67.8 24.3 68.7 35.1Q64.2 48.6 73.2 51.3Q79.5 52.2 85.8 50.4Z
        fill: night
        stroke: night
      - path: >-
          M44.5 27.2Q50.8 43.5 39.5 46.9Q32 46 35.8 37.2Q37 28.5 44.5 27.2ZM34.4 21A5.5 4.9 0 0 1 45.4 21A5.5 4.9 0 0 1 34.4 21Z
          M69.6 36.9Q65.1 48.6 73.2 51Q78.6 50.4 75.9 44.1Q75 37.8 69.6 36.9ZM76.9 32.4A4 3.5 0 0 0 69 32.4A4 3.5 0 0 0 76.9 32.4Z
        fill: white
        stroke: night
      - {path: "M44.5 16.6Q52 17.2 53.9 23.5Q49.5 26.6 44.5 25.4ZM69.6 29.2Q64.2 29.7 62.9 34.2Q66 36.5 69.6 35.5Z", fill: coral, stroke: night}
      - {path: "M46.5 17.8V24.8M68.2 30.1V35.1", stroke: gold, line: 1.4}
      - {circles: [[40.5, 20.1, 1], [72.5, 31.8, 0.7]], fill: night}
      - path: >-
          M0 60V56.5Q5.9 60.5 11.8 56.5Q17.7 60.5 23.6 56.5Q29.4 60.5 35.3 56.5Q41.2 60.5 47.1 56.5Q53 60.5 58.9 56.5Q64.8 60.5 70.7 56.5
          Q76.6 60.5 82.4 56.5Q88.3 60.5 94.2 56.5Q100.1 60.5 106 56.5V60Z
        fill: action
        stroke: night

  seaside-whale:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M66 27V19Q65 12 58 14M66 19Q67 12 74 14", stroke: night, line: 2.9}
      - {path: "M66 27V19Q65 12 58 14M66 19Q67 12 74 14", stroke: action|tint 50, line: 1.5}
      - {path: "M20 36Q10 36 9 26Q17 25 22 31Q25 24 33 25Q33 34 26 36C28 46 40 41 46 34C58 20 90 24 90 46V56H36Q21 52 20 36Z", fill: self|tint 58, stroke: night}
      - {path: "M90 45Q78 50 69 44Q62 52 40 51L42 56H90Z", fill: self|tint 88, stroke: night}
      - {path: "M54 43Q52 50 46 52Q58 54 62 45", fill: self|tint 58, stroke: night}
      - {circles: [[70, 37.5, 1.5]], fill: night}
      - {circles: [[65.5, 41, 1.9]], fill: coral|tint 50}
      - {path: "M67.5 45.5 70 42.7", stroke: night}
      - path: >-
          M0 60V53.3Q5.9 57.3 11.8 53.3Q17.7 57.3 23.6 53.3Q29.4 57.3 35.3 53.3Q41.2 57.3 47.1 53.3Q53 57.3 58.9 53.3Q64.8 57.3 70.7 53.3
          Q76.6 57.3 82.4 53.3Q88.3 57.3 94.2 53.3Q100.1 57.3 106 53.3V60Z
        fill: action
        stroke: night

  seaside-dolphin:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M48 20Q47 12 41 11Q52 9 58 18Z", fill: self|tint 58, stroke: night}
      - {path: "M25 42C28 18 58 11 74 23Q79 27 79 31L86 35Q85 38 80 37C66 36 48 26 30 42Q35 44 35 50Q29 49 27 46Q23 49 17 47Q19 42 25 42Z", fill: self|tint 58, stroke: night}
      - {path: "M80 37C66 36 48 26 30 42C44 22 64 29 72 32.5Z", fill: white, stroke: night}
      - {path: "M58 29Q57 37 52 40Q61 40 64 32", fill: self|tint 58, stroke: night}
      - {circles: [[72, 28, 1.1]], fill: night}
      - {circles: [[91, 24, 6.3]], fill: white, stroke: night}
      - {path: "M91 24V17.7A6.3 6.3 0 0 1 96.5 20.9ZM91 24 85.5 27.1A6.3 6.3 0 0 1 85.5 20.9Z", fill: coral, stroke: night}
      - {path: "M91 24 96.5 27.1A6.3 6.3 0 0 1 91 30.3Z", fill: action, stroke: night}
      - path: >-
          M0 60V52Q5.9 56 11.8 52Q17.7 56 23.6 52Q29.4 56 35.3 52Q41.2 56 47.1 52Q53 56 58.9 52Q64.8 56 70.7 52Q76.6 56 82.4 52
          Q88.3 56 94.2 52Q100.1 56 106 52V60Z
        fill: action
        stroke: night
      - {circles: [[12, 45, 1.4], [40, 47, 1.4], [44, 43, 1]], fill: action|tint 50, stroke: night}

  seaside-ferry:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M44 27 42 15H51L52 27ZM57 27 55 15H64L65 27Z", fill: gold, stroke: night}
      - {path: "M43 18.5H51M56 18.5H64", stroke: coral, line: 2.2}
      - path: >-
          M38.1 15.6A1.6 1.6 0 0 1 35.7 16.9A1.8 1.8 0 0 1 32.7 16.3A1.2 1.2 0 0 1 31.9 14.4A1.6 1.6 0 0 1 34.3 13.1A1.8 1.8 0 0 1 37.3 13.7
          A1.2 1.2 0 0 1 38.1 15.6Z
        fill: white
        stroke: night
      - {rectangles: [[33, 25, 41, 8, 1]], fill: self|tint 88, stroke: night}
      - {path: "M20 42V32H80L85 42Z", fill: white, stroke: night}
      - {path: "M36 29H72M24 37H79", stroke: action, line: 3, dash: [4, 2]}
      - {path: "M9 42H84L99 38Q95 51 86 57H17Z", fill: coral, stroke: night}
      - {circles: [[25, 47, 1.7], [36, 47, 1.7], [47, 47, 1.7], [58, 47, 1.7], [69, 47, 1.7], [80, 47, 1.7]], fill: white, stroke: night}
      - path: >-
          M0 60V53.3Q5.9 57.3 11.8 53.3Q17.7 57.3 23.6 53.3Q29.4 57.3 35.3 53.3Q41.2 57.3 47.1 53.3Q53 57.3 58.9 53.3Q64.8 57.3 70.7 53.3
          Q76.6 57.3 82.4 53.3Q88.3 57.3 94.2 53.3Q100.1 57.3 106 53.3V60Z
        fill: action
        stroke: night

  seaside-sailing-boat:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M48 47.6V7.3", stroke: self|contrast, line: 1.1}
      - {path: "M46.3 9.6V42H25.6Z", fill: white, stroke: night}
      - {path: "M49.7 7.3Q70.4 24.1 68.2 42H49.7Z", fill: gold, stroke: night}
      - {path: "M37 24.1H46.3V29.7H33.4Z", fill: coral, stroke: night}
      - {path: "M23.4 45.4H72.6L64.8 55.5H29Z", fill: self|tint 88, stroke: night}
      - {path: "M90 50.6V33.3", stroke: self|contrast, line: 0.5}
      - {path: "M89.3 34.2V48.2H80.4Z", fill: white, stroke: night}
      - {path: "M90.7 33.3Q99.6 40.5 98.6 48.2H90.7Z", fill: gold, stroke: night}
      - {path: "M85.3 40.5H89.3V42.9H83.8Z", fill: coral, stroke: night}
      - {path: "M79.4 49.6H100.6L97.2 53.9H81.8Z", fill: self|tint 88, stroke: night}
      - path: >-
          M0 60V53.3Q5.9 57.3 11.8 53.3Q17.7 57.3 23.6 53.3Q29.4 57.3 35.3 53.3Q41.2 57.3 47.1 53.3Q53 57.3 58.9 53.3Q64.8 57.3 70.7 53.3
          Q76.6 57.3 82.4 53.3Q88.3 57.3 94.2 53.3Q100.1 57.3 106 53.3V60Z
        fill: action
        stroke: night
      - {path: "M10 54 12 42H16L18 54Z", circles: [[14, 40, 2]], fill: coral, stroke: night}

  seaside-seaplane:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M50 39 46 49M65 39 69 49", stroke: night, line: 2.6}
      - {path: "M50 39 46 49M65 39 69 49", stroke: steel, line: 1.2}
      - {path: "M14 21H21L28 31H46L52 24H66L72 30Q84 30 84 36Q83 41 70 41H48L18 36Z", fill: gold, stroke: night}
      - {path: "M50 31 54 26H59V31ZM61 31V26H65L69 31Z", fill: action|tint 50, stroke: night}
      - {rectangles: [[42, 21, 32, 3.6, 1.8], [12, 32, 17, 3, 1.5]], fill: coral, stroke: night}
      - {path: "M36 35H78", stroke: coral, line: 1.6}
      - {path: "M85.9 28.5A1.6 6.5 0 0 1 89.1 28.5A1.6 6.5 0 0 1 85.9 28.5ZM85.9 42.5A1.6 6.5 0 0 1 89.1 42.5A1.6 6.5 0 0 1 85.9 42.5Z", fill: white, stroke: night}
      - {circles: [[86.5, 35.5, 2.2]], fill: coral, stroke: night}
      - {path: "M32 48H84Q82 55 72 55H46Z", fill: white, stroke: night}
      - path: >-
          M0 60V53.3Q5.9 57.3 11.8 53.3Q17.7 57.3 23.6 53.3Q29.4 57.3 35.3 53.3Q41.2 57.3 47.1 53.3Q53 57.3 58.9 53.3Q64.8 57.3 70.7 53.3
          Q76.6 57.3 82.4 53.3Q88.3 57.3 94.2 53.3Q100.1 57.3 106 53.3V60Z
        fill: action
        stroke: night

  seaside-submarine:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M5.5 60Q2 55 5 50T6 38Q11 44 8.5 49T9 60ZM96 60Q91.5 53.5 95.4 47T96.7 31.4Q103.2 39.2 100 45.7T100.6 60Z", fill: leaf, stroke: night}
      - {path: "M56 25V14H62", stroke: night, line: 3.2}
      - {path: "M56 25V14H62", stroke: steel, line: 1.8}
      - {rectangles: [[62, 11.5, 2.6, 5, 1]], fill: action|tint 50, stroke: night}
      - {path: "M20 41 12 32V50ZM44 31 46 22H62L65 31Z", fill: coral, stroke: night}
      - {path: "M19 41C26 24 88 24 90 41C88 58 26 58 19 41Z", fill: gold, stroke: night}
      - {circles: [[42, 41, 5], [56, 41, 5], [70, 41, 5]], fill: white, stroke: night}
      - {circles: [[42, 41, 3.3], [56, 41, 3.3], [70, 41, 3.3]], fill: action, stroke: night}
      - {path: "M30 33Q27 41 30 49M81 33Q84 41 81 49", stroke: night}
      - {circles: [[9, 27, 1.5], [14, 23, 1.1], [74, 20, 1.7], [79, 15, 1.1]], fill: action|tint 50, stroke: night}

  seaside-lighthouse:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M50 18 31 13.5V24ZM56 18 100 8V29Z", fill: gold|tint 55, stroke: night}
      - {path: "M43 54 47.5 24H58.5L63 54Z", fill: white, stroke: night}
      - {path: "M46.6 30H59.4L60.3 36H45.7ZM44.8 42H61.2L62.1 48H43.9ZM46 14 53 8 60 14Z", fill: coral, stroke: night}
      - {rectangles: [[48.5, 14, 9, 8]], fill: gold, stroke: night}
      - {rectangles: [[44.5, 21.5, 17, 2.8]], fill: self|shade 45, stroke: night}
      - {rectangles: [[66, 44, 14, 10]], fill: white, stroke: night}
      - {path: "M63.5 44 67 38H79L82.5 44Z", fill: coral, stroke: night}
      - {rectangles: [[71, 47, 4, 4]], fill: self|shade 62, stroke: night}
      - {path: "M24 60 32 53 50 52 80 53 90 60Z", fill: slate, stroke: night}
      - path: >-
          M0 60V56.5Q5.9 60.5 11.8 56.5Q17.7 60.5 23.6 56.5Q29.4 60.5 35.3 56.5Q41.2 60.5 47.1 56.5Q53 60.5 58.9 56.5Q64.8 60.5 70.7 56.5
          Q76.6 60.5 82.4 56.5Q88.3 60.5 94.2 56.5Q100.1 60.5 106 56.5V60Z
        fill: action
        stroke: night
      - {path: "M20.1 26.4 10.7 40.1H16.5L13.8 49.5 24.4 35.4H18.1Z", fill: gold, stroke: night}

  seaside-shower:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M0 60V56Q26 52 53 55T106 54V60Z", fill: sand, stroke: night}
      - {path: "M36 56V21Q36 13 45 13T55 19", stroke: night, line: 3.6}
      - {path: "M36 56V21Q36 13 45 13T55 19", stroke: steel, line: 2.2}
      - {path: "M47 25Q48 18 55 18T63 25Z", fill: white, stroke: night}
      - {path: "M49 27.5 44 50M53 27.5 51.5 51M57 27.5 58.5 51M61 27.5 66 50", stroke: action, line: 1.4, dash: [3, 2.2]}
      - {circles: [[36, 38, 2.8]], fill: coral, stroke: night}
      - {path: "M38 55A17 2.4 0 0 1 72 55A17 2.4 0 0 1 38 55Z", fill: action|tint 50, stroke: night}
      - {rectangles: [[30, 55.5, 46, 3, 1]], fill: wood|tint 45, stroke: night}
      - {path: "M87 22.5C91 29.2 95.1 33.3 95.1 38.7A8.1 8.1 0 0 1 78.9 38.7C78.9 33.3 83 29.2 87 22.5Z", fill: action, stroke: night}
      - {path: "M82.7 38Q82.7 42.8 87 43.2", stroke: white, line: 1.4}
      - {path: "M6 58V40L15 33.2 24 40V58Z", fill: white, stroke: night}
      - {path: "M8.9 38.5V57.7M21.1 38.5V57.7M15 34.8V43.8", stroke: self|tint 30, line: 2}
      - {path: "M6 58V40L15 33.2 24 40V58Z", stroke: night}
      - {rectangles: [[11.6, 44.5, 6.8, 13.5]], fill: gold, stroke: night}
      - {circles: [[15, 48.2, 1.5]], fill: white, stroke: night}
      - {path: "M15 31 26.2 39.4 25.1 41.1 15 33.6 4.9 41.1 3.8 39.4Z", fill: coral, stroke: night}
      - {path: "M88 49.2 89.3 52.2 92.6 52.5 90.1 54.7 90.8 57.9 88 56.2 85.2 57.9 85.9 54.7 83.4 52.5 86.7 52.2Z", fill: coral, stroke: night}
      - {circles: [[88, 54, 0.5], [88, 51.9, 0.4], [90, 53.4, 0.4], [86, 53.4, 0.4], [89.2, 55.7, 0.4], [86.8, 55.7, 0.4]], fill: white}
