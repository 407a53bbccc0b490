# yaml-language-server: $schema=../../../cardkit/schemas/template.schema.json
# The home set, in the view and inks of ../scenes.yaml. Its backdrop stands behind each drawing,
# its crest on the back of the cards, and its horizon on the rulebook's cover and the box.
format: 1
icons:
  home-backdrop:
    view: [106, 60]
    parts:
      - {circles: [[84, 24, 15]], fill: self|tint 30}
      - {rectangles: [[0, 39, 106, 21]], fill: self|shade 15}
      - path: >-
          M33 7.6 33.6 9.4 35.4 10 33.6 10.6 33 12.4 32.4 10.6 30.6 10 32.4 9.4Z
          M99 5.6 99.6 7.4 101.4 8 99.6 8.6 99 10.4 98.4 8.6 96.6 8 98.4 7.4Z
          M8 24.6 8.6 26.4 10.4 27 8.6 27.6 8 29.4 7.4 27.6 5.6 27 7.4 26.4Z
          M21 31 21.6 32.4 23 33 21.6 33.6 21 35 20.4 33.6 19 33 20.4 32.4ZM66 6 66.6 7.4 68 8 66.6 8.6 66 10 65.4 8.6 64 8 65.4 7.4Z
        fill: self|tint 30

  home-crest:
    view: [100, 60]
    parts:
      - {path: "M50 0 82 27H74V60H26V27H18ZM10 56C-6 45 4 35 10 43C16 35 26 45 10 56ZM90 56C74 45 84 35 90 43C96 35 106 45 90 56Z", fill: self}
      - {path: "M50 50C24 33 40 17 50 30C60 17 76 33 50 50Z", fill: night}

  home-horizon:
    view: [180, 16]
    parts:
      - {rectangles: [[0, 7, 180, 2], [0, 13, 180, 3]], fill: self}
      - path: >-
          M1 16V5L3 2 5 5V16ZM7 16V5L9 2 11 5V16ZM13 16V5L15 2 17 5V16ZM19 16V5L21 2 23 5V16ZM25 16V5L27 2 29 5V16ZM31 16V5L33 2 35 5V16Z
          M37 16V5L39 2 41 5V16ZM43 16V5L45 2 47 5V16ZM49 16V5L51 2 53 5V16ZM55 16V5L57 2 59 5V16ZM61 16V5L63 2 65 5V16Z
          M67 16V5L69 2 71 5V16ZM73 16V5L75 2 77 5V16ZM79 16V5L81 2 83 5V16ZM85 16V5L87 2 89 5V16ZM91 16V5L93 2 95 5V16Z
          M97 16V5L99 2 101 5V16ZM103 16V5L105 2 107 5V16ZM109 16V5L111 2 113 5V16ZM115 16V5L117 2 119 5V16ZM121 16V5L123 2 125 5V16Z
          M127 16V5L129 2 131 5V16ZM133 16V5L135 2 137 5V16ZM139 16V5L141 2 143 5V16ZM145 16V5L147 2 149 5V16ZM151 16V5L153 2 155 5V16Z
          M157 16V5L159 2 161 5V16ZM163 16V5L165 2 167 5V16ZM169 16V5L171 2 173 5V16ZM175 16V5L177 2 179 5V16Z
        fill: self

  home-front-door:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[27, 22, 52, 38]], fill: self|tint 58, stroke: night}
      - {path: "M53 8 85 22.5 83.5 26 53 12.5 22.5 26 21 22.5Z", fill: self|shade 45, stroke: night}
      - {path: "M27 24 53 12.5 79 24", fill: self|tint 58, stroke: night}
      - {path: "M40.5 56V32.5A12.5 12.5 0 0 1 65.5 32.5V56Z", fill: self|tint 88, stroke: night}
      - {path: "M43.5 56V32.5A9.5 9.5 0 0 1 62.5 32.5V56Z", fill: action, stroke: night}
      - {path: "M46.5 34A6.5 7 0 0 1 59.5 34Z", circles: [[59, 45, 1.2]], fill: gold, stroke: night}
      - {path: "M53 27V34", stroke: night}
      - {path: "M53 44C47.8 40.2 50.4 36.5 53 39.1C55.6 36.5 58.2 40.2 53 44Z", fill: coral, stroke: night}
      - {rectangles: [[37, 56, 32, 4]], fill: self|tint 88, stroke: night}
      - {rectangles: [[31, 32, 5, 7, 1], [70, 32, 5, 7, 1]], fill: gold, stroke: night}
      - {path: "M16 50.4Q5.2 46.8 6.4 36Q14.8 39.6 16 50.4ZM16 50.4Q26.8 46.8 25.6 36Q17.2 39.6 16 50.4ZM16 50.4Q10 39.6 16 30Q22 39.6 16 50.4Z", fill: leaf, stroke: night}
      - {path: "M10.6 51.6H21.4L20.1 60H11.9Z", rectangles: [[9.5, 49.2, 13, 2.9]], fill: coral, stroke: night}
      - {rectangles: [[90, 45, 2.6, 15]], fill: wood|tint 45, stroke: night}
      - {path: "M84.3 46V40A7 7 0 0 1 98.3 40V46Z", fill: coral, stroke: night}
      - {path: "M87.5 39H95", stroke: night, line: 1.2}

  home-dog:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M55 60V35L75 20 95 35V60Z", fill: self|tint 88, stroke: night}
      - {path: "M55 42H95M55 51H95", stroke: night}
      - {path: "M75 15 100 34 97.5 37.5 75 20.5 52.5 37.5 50 34Z", fill: coral, stroke: night}
      - {path: "M66.5 60V45.5A8.5 8.5 0 0 1 83.5 45.5V60Z", fill: self|shade 62, stroke: night}
      - {path: "M23 56Q13 54 14 45", stroke: night, line: 3.8}
      - {path: "M23 56Q13 54 14 45", stroke: white, line: 2.4}
      - {path: "M22 60Q21 45 28 38H40Q47 45 46 60Z", fill: white, stroke: night}
      - {path: "M30.5 50V60M37.5 50V60M34 52V60", stroke: night}
      - {path: "M24.5 30A9.5 9.5 0 0 1 43.5 30A9.5 9.5 0 0 1 24.5 30Z", fill: white, stroke: night}
      - {path: "M28 21.5Q19 22 20.5 36Q27 37 28 21.5ZM40 21.5Q49 22 47.5 36Q41 37 40 21.5Z", circles: [[34, 43.5, 1.8]], fill: gold, stroke: night}
      - {path: "M32 35.5H36Q36 40 34 40T32 35.5Z", fill: coral, stroke: night}
      - {path: "M31.9 32.7A2.1 1.5 0 0 1 36.1 32.7A2.1 1.5 0 0 1 31.9 32.7Z", circles: [[30.5, 28.5, 1], [37.5, 28.5, 1]], fill: night}
      - {path: "M30 34.7Q32 37 34 34Q36 37 38 34.7", stroke: night}
      - {path: "M3 60 5 55H15L17 60Z", fill: action, stroke: night}

  home-bath:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M82 38V20Q82 13 75 13T68 18", stroke: night, line: 3.2}
      - {path: "M82 38V20Q82 13 75 13T68 18", stroke: steel, line: 1.8}
      - {path: "M62 23Q63 17 68 17T74 23Z", fill: gold, stroke: night}
      - {path: "M64 25 62 33M68 25V33M72 25 74 33", stroke: white, line: 1, dash: [2, 2]}
      - path: >-
          M42.5 38.5A3.3 3.3 0 0 1 37.7 41.4A4.4 4.4 0 0 1 30 41.8A3.7 3.7 0 0 1 24.2 39.3A2.2 2.2 0 0 1 23.4 35.5A3.3 3.3 0 0 1 28.3 32.6
          A4.4 4.4 0 0 1 36 32.2A3.7 3.7 0 0 1 41.8 34.7A2.2 2.2 0 0 1 42.5 38.5ZM75.5 39A3.1 3.1 0 0 1 70.5 40.9A4.7 4.7 0 0 1 62.5 41.5
          A4.3 4.3 0 0 1 55.2 40.4A2.2 2.2 0 0 1 52 38.2A1.9 1.9 0 0 1 54.4 35.9A4.1 4.1 0 0 1 61.3 34.6A4.7 4.7 0 0 1 69.5 34.9
          A3.4 3.4 0 0 1 75.1 36.6A1.4 1.4 0 0 1 75.5 39Z
        fill: white
        stroke: night
      - {path: "M42 29Q45 32 49 31A4.2 4.2 0 1 1 54.5 31Q57 35 54 38H45Q41 35 42 29Z", fill: gold, stroke: night}
      - {path: "M55.8 26 59.5 27.5 55.8 29Z", fill: coral, stroke: night}
      - {circles: [[53.3, 26.6, 0.7]], fill: night}
      - {path: "M30 53 27 60H32L36 54ZM76 53 79 60H74L70 54Z", fill: gold, stroke: night}
      - {path: "M19 41H87Q86 56 72 56H34Q20 56 19 41Z", fill: white, stroke: night}
      - {rectangles: [[16, 38, 74, 4, 2]], fill: self|tint 58, stroke: night}
      - {rectangles: [[28, 38, 11, 13, 1]], fill: coral, stroke: night}
      - {path: "M28.5 47.5H38.5", stroke: white, line: 1}
      - {circles: [[31, 23, 2.8], [38, 17, 1.9], [13, 31, 2.2], [95, 31, 2.6]], fill: self|tint 88, stroke: night}

  home-washing-line:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[5, 22, 2.6, 38], [98.4, 22, 2.6, 38]], fill: wood|tint 45, stroke: night}
      - {path: "M7 24Q53 31 99 24", stroke: night}
      - {path: "M17 25.3 22 26Q25 29 28 26.6L33 27 38 33 34.5 36 32.5 34 32 45 17.5 44 18 33 15.5 34.5 12 31Z", fill: coral, stroke: night}
      - {path: "M41 27.3H62L63 49Q58 47 53 49T41 49Z", fill: white, stroke: night}
      - {path: "M52 42C45 37 48.5 32 52 35.5C55.5 32 59 37 52 42Z", fill: coral, stroke: night}
      - {path: "M67 27 76 26.4 77 32 82 44 64 45 67 32Z", fill: gold, stroke: night}
      - {path: "M85 25.8 90 25.2 90.7 34 94 35.5Q95.5 39 92 39L86 36.5Z", fill: white, stroke: night}
      - {path: "M20 24V27.5M31 25V28.5M44 25.5V29M59 25.5V29M71 25V28.5M87.5 23.5V27", stroke: night, line: 1.2}
      - path: >-
          M34.7 53.6A2.5 2.5 0 0 1 30.6 54.9A3.5 3.5 0 0 1 24.5 54.7A2.1 2.1 0 0 1 21.1 53.3A1.4 1.4 0 0 1 22.9 51.6A3.3 3.3 0 0 1 28.5 51
          A3.1 3.1 0 0 1 33.8 51.9A1.1 1.1 0 0 1 34.7 53.6Z
        fill: white
        stroke: night
      - {path: "M18 53H38L36 60H20Z", fill: wood|tint 45, stroke: night}
      - {path: "M72 60V53.7M82 60V52.3", stroke: night}
      - {path: "M72 59.1Q72 56 75.2 56Q75.2 59.1 72 59.1ZM82 58.9Q82 55 85.8 55Q85.8 58.9 82 58.9Z", fill: leaf|tint 40, stroke: night}
      - path: >-
          M72.8 50.7A1.1 1.1 0 1 1 73.4 52.3A1.1 1.1 0 1 1 72 53.3A1.1 1.1 0 1 1 70.6 52.3A1.1 1.1 0 1 1 71.2 50.7A1.1 1.1 0 1 1 72.8 50.7Z
          M83 48.7A1.3 1.3 0 1 1 83.7 50.6A1.3 1.3 0 1 1 82 51.9A1.3 1.3 0 1 1 80.3 50.6A1.3 1.3 0 1 1 81 48.7A1.3 1.3 0 1 1 83 48.7Z
        fill: white
        stroke: night
      - {circles: [[72, 51.9, 1], [82, 50.1, 1.2]], fill: gold}

  home-cradle:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M77 40V17Q77 11 68 11H58", stroke: night, line: 2.6}
      - {path: "M77 40V17Q77 11 68 11H58", stroke: self|tint 88, line: 1.2}
      - {path: "M59 11V17M68 11V19", stroke: night, line: 0.5}
      - path: >-
          M59 16.2 60 18.6 62.6 18.8 60.6 20.5 61.2 23.1 59 21.7 56.8 23.1 57.4 20.5 55.4 18.8 58 18.6Z
          M69 18A4 4 0 1 0 71.5 24.5A4 4 0 0 1 69 18Z
        fill: gold
        stroke: night
      - {path: "M31 54Q53 63 75 54M40 50 38 56M66 50 68 56", stroke: night, line: 3.2}
      - {path: "M31 54Q53 63 75 54M40 50 38 56M66 50 68 56", stroke: wood|tint 45, line: 1.8}
      - {circles: [[45, 34.5, 5.2]], fill: skin, stroke: night}
      - {path: "M43 33.5Q44 34.5 45 33.5M46.7 33.5Q47.7 34.5 48.7 33.5M45 29.3Q45 26.3 47.5 26.9", stroke: night, line: 0.6}
      - {path: "M50 39Q53 31 62 33T74 39Z", fill: coral, stroke: night}
      - {path: "M27 39H79Q77 52 66 52H40Q29 52 27 39Z", fill: white, stroke: night}
      - {path: "M27 39Q23 20 42 18L38 39Z", fill: self|tint 88, stroke: night}
      - {path: "M38 39 30 24", stroke: night}
      - {path: "M53 48.9C47 44.6 50 40.4 53 43.4C56 40.4 59 44.6 53 48.9Z", fill: coral, stroke: night}
      - {rectangles: [[7, 52, 8, 8, 1]], fill: gold, stroke: night}
      - {rectangles: [[15, 52, 8, 8, 1]], fill: action, stroke: night}
      - {rectangles: [[88, 47, 7, 13, 2]], fill: white, stroke: night}
      - {path: "M89.8 47V43.7A1.7 1.7 0 0 1 93.2 43.7V47Z", fill: gold, stroke: night}

  home-tea:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M28 26Q25.5 23.5 28 21.5", stroke: white, line: 1.1}
      - {path: "M65 29C79 25 78 44 64 43", stroke: night, line: 3.6}
      - {path: "M65 29C79 25 78 44 64 43", stroke: white, line: 2.2}
      - {path: "M40 43Q29 41 26 29H31Q33 35 40 35Z", fill: white, stroke: night}
      - {path: "M43 49C29 37 40 24 52 24S75 37 61 49Z", fill: white, stroke: night}
      - {path: "M44 25Q52 16 60 25Z", circles: [[52, 18.5, 2]], fill: gold, stroke: night}
      - {path: "M52 42.6C42.2 35.6 47.1 28.6 52 33.5C56.9 28.6 61.8 35.6 52 42.6Z", fill: coral, stroke: night}
      - {path: "M12.8 41.3Q7.2 40.6 7.9 44.1T12.8 46.5", stroke: night, line: 2.5}
      - {path: "M12.8 41.3Q7.2 40.6 7.9 44.1T12.8 46.5", stroke: white, line: 1.1}
      - {path: "M21.9 39.2H12.1V46.2Q12.1 49 14.9 49H19.1Q21.9 49 21.9 46.2Z", fill: white, stroke: night}
      - {path: "M81 42H95L93 49H83Z", fill: action|tint 50, stroke: night}
      - path: >-
          M93.7 40.4A2.3 2.3 0 0 1 90.2 42.3A3 3 0 0 1 85 42.1A2.1 2.1 0 0 1 82.1 39.9A1.7 1.7 0 0 1 83.6 37.5A2.9 2.9 0 0 1 88.5 36.5
          A2.7 2.7 0 0 1 93 37.8A1.6 1.6 0 0 1 93.7 40.4Z
        fill: cream
        stroke: night
      - {circles: [[88, 34, 1.7]], fill: coral, stroke: night}
      - {rectangles: [[14, 53, 3.4, 7], [88.6, 53, 3.4, 7]], fill: wood|tint 45, stroke: night}
      - path: >-
          M6 49H100V54A5.9 3 0 0 1 88.2 54A5.9 3 0 0 1 76.5 54A5.9 3 0 0 1 64.7 54A5.9 3 0 0 1 53 54A5.9 3 0 0 1 41.2 54A5.9 3 0 0 1 29.5 54
          A5.9 3 0 0 1 17.7 54A5.9 3 0 0 1 6 54Z
        fill: self|tint 88
        stroke: night

  home-sewing:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[58, 15, 5, 8]], fill: gold, stroke: night}
      - {rectangles: [[56.5, 13.5, 8, 2]], fill: wood|tint 45, stroke: night}
      - {path: "M58 18 35 21V23", stroke: white, line: 0.6}
      - {path: "M35 40V49", stroke: night, line: 1.2}
      - {rectangles: [[74, 25, 4.5, 15, 2]], fill: steel, stroke: night}
      - {path: "M29 41V27Q29 23 33 23H70Q74 23 74 27V52H60V39Q60 34 55 34H46Q41 34 41 41Z", fill: white, stroke: night}
      - {circles: [[67, 31, 3]], fill: action, stroke: night}
      - {path: "M67 47C61.8 43.2 64.4 39.5 67 42.1C69.6 39.5 72.2 43.2 67 47Z", fill: coral, stroke: night}
      - {rectangles: [[22, 52, 60, 5, 1.5], [26, 57, 5, 3], [73, 57, 5, 3]], fill: wood|tint 45, stroke: night}
      - {path: "M21 49H52V52H31L29 59H19Z", fill: action|tint 50, stroke: night}
      - {path: "M23.5 57 25 50.5H35", stroke: night, line: 0.6, dash: [1.5, 1.2]}
      - {circles: [[93, 53, 6.7]], fill: gold, stroke: night}
      - {path: "M88 48.5Q95 50 97 58M91 46.7Q98 49 99.4 54M86.5 53Q90 54 92 59.5", stroke: night}
      - {path: "M90 47 86 38M96 47 100 38", stroke: white, line: 1}
      - {rectangles: [[7, 50, 7, 9]], fill: coral, stroke: night}
      - {rectangles: [[5.5, 48.5, 10, 2], [5.5, 58, 10, 2]], fill: wood|tint 45, stroke: night}

  home-party:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M29 12Q53 22 80 11", stroke: self|contrast, line: 0.6}
      - {path: "M33 13.5 40 15.4 35 21ZM51 16.8H58L54.5 23.5ZM69 14.7 76 12.6 74.5 20Z", fill: white, stroke: night}
      - {path: "M42 15.8 49 16.7 44.7 23ZM60 16.5 67 15.2 64.7 22Z", fill: action|tint 50, stroke: night}
      - {path: "M12 36Q10 43 12 48T12 59M94 32Q91.7 40.1 94 45.8T94 58.5", stroke: self|contrast, line: 0.5}
      - path: >-
          M6.5 29A5.5 6.6 0 0 1 17.5 29A5.5 6.6 0 0 1 6.5 29ZM12 35.6 13.3 37.4H10.7ZM87.7 24A6.3 7.6 0 0 1 100.3 24A6.3 7.6 0 0 1 87.7 24Z
          M94 31.6 95.5 33.7H92.5Z
        fill: gold
        stroke: night
      - {rectangles: [[37, 38, 28, 22]], fill: action, stroke: night}
      - {rectangles: [[35, 33, 32, 6]], fill: action|tint 50, stroke: night}
      - {path: "M51 33C38 33 42 20 51 33C60 20 64 33 51 33Z", rectangles: [[48.5, 33, 5, 27]], fill: gold, stroke: night}
      - {rectangles: [[68, 46, 17, 14]], fill: white, stroke: night}
      - {path: "M76.5 46C68 46 71 38 76.5 46C82 38 85 46 76.5 46Z", rectangles: [[75, 46, 3, 14]], fill: coral, stroke: night}
      - {path: "M18 60 25 40 32 60Z", fill: self|tint 88, stroke: night}
      - {circles: [[25, 39, 2], [24, 52, 1.2], [27.5, 56, 1.2], [22, 57, 1.2]], fill: coral, stroke: night}

  home-kitchen:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[72, 17, 24, 43, 3]], fill: white, stroke: night}
      - {path: "M72 32H96", stroke: night}
      - {path: "M76 23V28M76 36V44", stroke: night, line: 1.3}
      - {path: "M87 45.2C81.4 41.2 84.2 37.2 87 40C89.8 37.2 92.6 41.2 87 45.2Z", fill: coral, stroke: night}
      - {rectangles: [[84, 21, 7, 7]], fill: gold, stroke: night}
      - {rectangles: [[8, 40, 24, 20]], fill: self|tint 58, stroke: night}
      - {rectangles: [[6, 37.5, 26, 3]], fill: wood|tint 45, stroke: night}
      - {path: "M20 40.5V60M17 46V50M23 46V50", stroke: night}
      - {rectangles: [[32, 37, 36, 23]], fill: self|tint 88, stroke: night}
      - {rectangles: [[37, 46, 26, 11, 1.5]], fill: self|shade 62, stroke: night}
      - {path: "M43 53A7 2.4 0 0 1 57 53A7 2.4 0 0 1 43 53Z", fill: gold, stroke: night}
      - {circles: [[38, 41.5, 1.3], [46, 41.5, 1.3], [54, 41.5, 1.3], [62, 41.5, 1.3]], fill: night}
      - {path: "M37 29H63", stroke: night, line: 1.4}
      - {path: "M40 26H60V34Q60 37 57 37H43Q40 37 40 34Z", fill: action, stroke: night}
      - {path: "M39 26Q50 19 61 26Z", circles: [[50, 21, 1.5]], fill: action|tint 50, stroke: night}
      - {path: "M43 19Q40 16 43 14T43 9M57 19Q54 16 57 14T57 9", stroke: white, line: 1.1}
      - {circles: [[16, 31.5, 2.6]], fill: leaf, stroke: night}
      - {circles: [[21, 31.5, 2.6]], fill: coral, stroke: night}
      - {path: "M11 33H26Q24 37.5 18.5 37.5T11 33Z", fill: white, stroke: night}

  home-dinner:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M10 59V29M10 48H22V59M96 59V29M96 48H84V59", stroke: night, line: 3.2}
      - {path: "M10 59V29M10 48H22V59M96 59V29M96 48H84V59", stroke: wood|tint 45, line: 1.8}
      - {rectangles: [[10, 45.5, 13, 2.6, 1.3], [83, 45.5, 13, 2.6, 1.3]], fill: action, stroke: night}
      - {path: "M53 7V13", stroke: night}
      - {path: "M44 21Q45 13 53 13T62 21Z", fill: action, stroke: night}
      - {path: "M50 21A3 3 0 0 0 56 21Z", fill: gold, stroke: night}
      - {rectangles: [[31, 48, 3, 12], [72, 48, 3, 12]], fill: wood|tint 45, stroke: night}
      - {path: "M33 40V31L35 28V24H37.4V28L39.4 31V40Z", fill: leaf, stroke: night}
      - path: >-
          M60.2 34.7A2.4 2.4 0 0 1 56.4 36.2A3.3 3.3 0 0 1 50.8 36.1A2.1 2.1 0 0 1 47.6 34.4A1.5 1.5 0 0 1 49.2 32.4A3.1 3.1 0 0 1 54.5 31.6
          A2.9 2.9 0 0 1 59.4 32.6A1.3 1.3 0 0 1 60.2 34.7Z
        fill: gold
        stroke: night
      - {path: "M44 34H64Q62 40 54 40T44 34Z", fill: white, stroke: night}
      - {path: "M69 30H75Q75 36 72 36T69 30Z", fill: action|tint 50, stroke: night}
      - {path: "M72 36V40", stroke: night}
      - {path: "M26 40H80L82 51H24Z", fill: white, stroke: night}
      - {path: "M26.6 44H80M28.6 46.4H80M26 48.8H81", stroke: coral, line: 2.4, dash: [2.4, 2.4]}

  home-cat:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[31, 14, 44, 40]], fill: white, stroke: night}
      - {rectangles: [[34, 17, 38, 37]], fill: action|tint 50, stroke: night}
      - {circles: [[64, 25, 4]], fill: gold, stroke: night}
      - {path: "M53 17.4V54M34.4 33H71.6", stroke: white, line: 1.6}
      - {path: "M27 13H41Q40 31 32 37Q35 45 34 53H27ZM79 13H65Q66 31 74 37Q71 45 72 53H79Z", fill: self|tint 88, stroke: night}
      - {path: "M29 12.5H80", stroke: night, line: 2.8}
      - {path: "M29 12.5H80", stroke: wood|tint 45, line: 1.4}
      - {rectangles: [[22, 53, 62, 3.6, 1]], fill: white, stroke: night}
      - {path: "M57.9 50.9Q67.1 50.7 64.8 40.4", stroke: night, line: 3.7}
      - {path: "M57.9 50.9Q67.1 50.7 64.8 40.4", stroke: gold, line: 2.3}
      - {path: "M43 53Q41.8 41.5 47.5 35.8H54.5Q60.2 41.5 59 53Z", fill: gold, stroke: night}
      - {path: "M43.5 23.1 48.1 26.6H53.9L58.5 23.1Q61.4 38 51 38T43.5 23.1Z", fill: gold, stroke: night}
      - {path: "M49.9 33.1H52.1L51 34.6Z", circles: [[47.8, 31.2, 0.9], [54.2, 31.2, 0.9]], fill: night}
      - {path: "M45.8 33.5H39.5M45.8 34.6 40.1 36.3M56.2 33.5H62.5M56.2 34.6 61.9 36.3M48.7 46.1V53M53.3 46.1V53", stroke: night, line: 0.6}
      - path: >-
          M93 50.8Q82.7 47.4 83.8 37Q91.8 40.5 93 50.8ZM93 50.8Q103.3 47.4 102.2 37Q94.2 40.5 93 50.8Z
          M93 50.8Q87.2 40.5 93 31.3Q98.8 40.5 93 50.8Z
        fill: leaf
        stroke: night
      - {path: "M87.8 52H98.2L96.9 60H89.1Z", rectangles: [[86.8, 49.6, 12.4, 2.8]], fill: coral, stroke: night}
      - {circles: [[12, 55, 4.7]], fill: coral, stroke: night}
      - {path: "M8.5 52Q13 53 15 58.5M11 50.5Q15 52 16.6 55", stroke: night}

  home-fireplace:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[28, 29, 50, 31]], fill: self|tint 88, stroke: night}
      - {path: "M28 37H39M28 45H36M28 53H36M33 29V37M32 45V53M46 29V35M78 37H67M78 45H70M78 53H70M73 29V37M74 45V53M60 29V35", stroke: night}
      - {path: "M36.5 60V51.5A16.5 16.5 0 0 1 69.5 51.5V60Z", fill: self|shade 62, stroke: night}
      - {path: "M53 57C41 56 43 47 47 43Q48 46 50 46Q49 41 54 38Q55 43 59 45C64 50 62 56 53 57Z", fill: coral, stroke: night}
      - {path: "M53 56C48 55 49 50 53.5 46C57 50 58 55 53 56Z", fill: gold}
      - {rectangles: [[41, 55.5, 24, 4, 2]], fill: wood|tint 45, stroke: night}
      - {rectangles: [[24, 26, 58, 4, 1]], fill: wood|tint 45, stroke: night}
      - {path: "M46 26V18A7 7 0 0 1 60 18V26Z", fill: gold, stroke: night}
      - {circles: [[53, 18.5, 4.6]], fill: white, stroke: night}
      - {path: "M53 15.5V18.5H55.4", stroke: night}
      - {rectangles: [[32, 18, 3, 8], [68, 17, 9, 9]], fill: white, stroke: night}
      - {path: "M33.5 12Q37 17 33.5 17.5Q30 17 33.5 12Z", fill: gold, stroke: night}
      - {path: "M72.5 23.7C68.7 20.9 70.6 18.2 72.5 20.1C74.4 18.2 76.3 20.9 72.5 23.7Z", fill: coral, stroke: night}
      - {circles: [[9, 56.5, 3.4], [16, 56.5, 3.4], [12.5, 50.5, 3.4]], fill: wood|tint 45, stroke: night}
      - path: >-
          M93 50.8Q82.7 47.4 83.8 37Q91.8 40.5 93 50.8ZM93 50.8Q103.3 47.4 102.2 37Q94.2 40.5 93 50.8Z
          M93 50.8Q87.2 40.5 93 31.3Q98.8 40.5 93 50.8Z
        fill: leaf
        stroke: night
      - {path: "M87.8 52H98.2L96.9 60H89.1Z", rectangles: [[86.8, 49.6, 12.4, 2.8]], fill: coral, stroke: night}

  home-sofa:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[37, 11, 24, 15]], fill: gold, stroke: night}
      - {rectangles: [[39.5, 13.5, 19, 10]], fill: action|tint 50, stroke: night}
      - {path: "M39.5 23.5 46 17 50 21 53 19 58.5 23.5Z", fill: leaf, stroke: night}
      - {rectangles: [[19, 55, 3.4, 5], [75, 55, 3.4, 5]], fill: wood, stroke: night}
      - {rectangles: [[19, 30, 30, 18, 4], [49, 30, 30, 18, 4]], fill: self|tint 58, stroke: night}
      - {path: "M24 35 35 33.5 36.5 44 25.5 45.5Z", fill: gold, stroke: night}
      - {path: "M63 33.5 74 35 72.5 45.5 61.5 44Z", fill: action, stroke: night}
      - {rectangles: [[20, 44, 29, 7, 2.5], [49, 44, 29, 7, 2.5]], fill: self|tint 88, stroke: night}
      - {rectangles: [[17, 50.5, 64, 5.5]], fill: self|tint 58, stroke: night}
      - {rectangles: [[11, 38, 10, 18, 4], [77, 38, 10, 18, 4]], fill: self|tint 88, stroke: night}
      - {path: "M96 30V58M92 59H100", stroke: night, line: 2.4}
      - {path: "M96 30V58M92 59H100", stroke: steel, line: 1}
      - {path: "M91 19H101L104 31H88Z", fill: gold|tint 55, stroke: night}

  home-toys:
    view: [106, 60]
    line: 0.7
    parts:
      - path: >-
          M35.8 41A4.2 7 0 0 1 44.2 41A4.2 7 0 0 1 35.8 41ZM70.2 41A4.2 7 0 0 0 61.8 41A4.2 7 0 0 0 70.2 41Z
        circles: [[44, 16.5, 4], [62, 16.5, 4]]
        fill: wood|tint 45
        stroke: night
      - {path: "M41 45A12 13 0 0 1 65 45A12 13 0 0 1 41 45Z", fill: wood|tint 45, stroke: night}
      - {path: "M46 47A7 8 0 0 1 60 47A7 8 0 0 1 46 47Z", fill: cream, stroke: night}
      - {circles: [[41.5, 54, 5.7], [64.5, 54, 5.7]], fill: wood|tint 45, stroke: night}
      - {circles: [[41.5, 54, 3], [64.5, 54, 3]], fill: cream, stroke: night}
      - {path: "M42 24.5A11 9.7 0 0 1 64 24.5A11 9.7 0 0 1 42 24.5Z", fill: wood|tint 45, stroke: night}
      - {path: "M48.4 28A4.6 3.6 0 0 1 57.6 28A4.6 3.6 0 0 1 48.4 28Z", fill: cream, stroke: night}
      - {path: "M51.4 26.7A1.6 1.1 0 0 1 54.6 26.7A1.6 1.1 0 0 1 51.4 26.7Z", circles: [[48.5, 22.5, 1], [57.5, 22.5, 1]], fill: night}
      - {path: "M50.8 29.4Q53 31 55.2 29.4", stroke: night}
      - {path: "M53 35 47 32V39ZM53 35 59 32V39Z", circles: [[53, 35.3, 1.4]], fill: action, stroke: night}
      - {rectangles: [[5, 49, 11, 11, 1]], fill: gold, stroke: night}
      - {rectangles: [[17, 49, 11, 11, 1]], fill: action, stroke: night}
      - {rectangles: [[11, 38, 11, 11, 1]], fill: white, stroke: night}
      - {path: "M16.5 39.8 17.6 42.3 20.3 42.6 18.2 44.4 18.9 47 16.5 45.6 14.2 47 14.8 44.4 12.7 42.6 15.4 42.3Z", fill: coral, stroke: night}
      - {path: "M22.5 51.5 25.7 57.3H19.3Z", circles: [[10.5, 54.5, 2.6]], fill: white, stroke: night}
      - {rectangles: [[77, 55, 24, 5, 2.5]], fill: action, stroke: night}
      - {rectangles: [[79.5, 50, 19, 5, 2.5]], fill: leaf, stroke: night}
      - {rectangles: [[82, 45, 14, 5, 2.5]], fill: gold, stroke: night}
      - {rectangles: [[84.5, 40, 9, 5, 2.5]], fill: white, stroke: night}
      - {circles: [[89, 37, 3]], fill: gold, stroke: night}

  home-swing:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M0 60V57Q53 53 106 57V60Z", fill: leaf, stroke: night}
      - {path: "M34 22V47M46 22V47", stroke: night}
      - {path: "M14 58 23 21 29 58M51 58 57 21 64 58M23 21H57", stroke: night, line: 3.2}
      - {path: "M14 58 23 21 29 58M51 58 57 21 64 58M23 21H57", stroke: coral, line: 1.8}
      - {rectangles: [[31, 46.5, 18, 3, 1.5]], fill: action, stroke: night}
      - {path: "M70 58V30M76 58V30M70 38H76M70 44H76M70 50H76", stroke: night, line: 2.4}
      - {path: "M70 58V30M76 58V30M70 38H76M70 44H76M70 50H76", stroke: white, line: 1}
      - {path: "M76 33C89 33 88 53 103 54V58C84 58 86 39 76 38Z", fill: action, stroke: night}
      - {path: "M67 30 73 22 79 30Z", fill: coral, stroke: night}
      - {path: "M37.5 14.3 40.2 15.7Q42 16.1 42.9 14.3A2 2 0 0 1 46.5 15.2Q46.5 19.7 42 19.7Q38.4 19.7 37.5 14.3Z", fill: white, stroke: night}
      - {path: "M46.5 14.1 48.6 14.9 46.5 15.7Z", fill: gold, stroke: night}
      - {circles: [[45.1, 14.8, 0.5]], fill: night}

  home-piano:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[24, 24, 54, 33]], fill: wood, stroke: night}
      - {rectangles: [[22, 22, 58, 3.4, 1], [23, 47, 4, 13], [75, 47, 4, 13]], fill: wood|tint 45, stroke: night}
      - {path: "M41 28 51 29.5 61 28V39H41Z", fill: white, stroke: night}
      - {path: "M51 29.5V39M43 32H49M43 35H49M53 32H59M53 35H59", stroke: night, line: 0.5}
      - {rectangles: [[22, 41, 58, 6.5]], fill: white, stroke: night}
      - {path: "M25 43H78", stroke: night, line: 3.6, dash: [1.8, 1.6, 1.8, 1.6, 1.8, 4.2]}
      - {rectangles: [[45, 55, 3, 3], [54, 55, 3, 3]], fill: gold, stroke: night}
      - {path: "M69 17.6Q64 15.9 64.6 11Q68.5 12.6 69 17.6ZM69 17.6Q74 15.9 73.4 11Q69.5 12.6 69 17.6ZM69 17.6Q66.2 12.6 69 8.2Q71.8 12.6 69 17.6Z", fill: leaf, stroke: night}
      - {path: "M66.5 18.1H71.5L70.9 22H67.1Z", rectangles: [[66, 17.1, 5.9, 1.3]], fill: coral, stroke: night}
      - path: >-
          M84.2 33A2.8 2.1 0 0 1 89.8 33A2.8 2.1 0 0 1 84.2 33ZM93.2 30A2.8 2.1 0 0 1 98.8 30A2.8 2.1 0 0 1 93.2 30Z
          M8.2 43A2.8 2.1 0 0 1 13.8 43A2.8 2.1 0 0 1 8.2 43ZM88.8 33V20L98.8 17V30H97.8V20.5L89.8 23V33Z
          M12.8 43V30Q19 33 17 37Q16.5 34 13.8 33.6V43Z
        fill: self|contrast
      - {rectangles: [[85, 48, 17, 4, 2]], fill: coral, stroke: night}
      - {path: "M88 52.5 87 59M99 52.5 100 59", stroke: night, line: 2.6}
      - {path: "M88 52.5 87 59M99 52.5 100 59", stroke: wood|tint 45, line: 1.2}

  home-books:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[30, 12, 42, 48]], fill: wood|tint 45, stroke: night}
      - {rectangles: [[33, 15, 36, 12.5], [33, 30, 36, 12.5], [33, 45, 36, 12.5]], fill: self|shade 62, stroke: night}
      - {path: "M55 18.5 58.5 17 63 26 59.5 27.5Z", rectangles: [[34, 17, 4, 10.5], [46, 19, 4, 8.5], [56, 32, 4, 10.5], [38, 48, 4, 9.5]], fill: white, stroke: night}
      - {rectangles: [[38, 18.5, 4, 9], [60, 33.5, 4, 9], [34, 46.5, 4, 11], [54, 54, 13, 3.5]], fill: coral, stroke: night}
      - {rectangles: [[42, 16.5, 4, 11], [52, 34, 4, 8.5], [42, 47, 4, 10.5], [55, 50.5, 11, 3.5]], fill: action, stroke: night}
      - {rectangles: [[64, 31.5, 4, 11], [46, 49, 4, 8.5]], fill: leaf, stroke: night}
      - {circles: [[41, 37.5, 4.7]], fill: gold, stroke: night}
      - {rectangles: [[78, 31, 21, 22, 6]], fill: action, stroke: night}
      - {rectangles: [[78, 47, 21, 7, 2]], fill: action|tint 50, stroke: night}
      - {rectangles: [[74.5, 43, 6, 14, 3], [96.5, 43, 6, 14, 3], [80.5, 53, 16, 4]], fill: action, stroke: night}
      - {path: "M78 57V60M99 57V60", stroke: night, line: 1.6}
      - {path: "M16 49.6Q4.3 45.7 5.6 34Q14.7 37.9 16 49.6ZM16 49.6Q27.7 45.7 26.4 34Q17.3 37.9 16 49.6ZM16 49.6Q9.5 37.9 16 27.5Q22.5 37.9 16 49.6Z", fill: leaf, stroke: night}
      - {path: "M10.1 50.9H21.9L20.4 60H11.6Z", rectangles: [[9, 48.3, 14, 3.1]], fill: coral, stroke: night}

  home-garden:
    view: [106, 60]
    line: 0.7
    parts:
      - path: >-
          M14 42.8Q7.1 38.2 8.2 31.3Q12.8 34.8 14 42.8ZM14 42.8Q20.9 38.2 19.8 31.3Q15.2 34.8 14 42.8Z
          M14 42.8Q10.6 34.8 14 27.9Q17.4 34.8 14 42.8ZM27 42.8Q20.1 38.2 21.2 31.3Q25.9 34.8 27 42.8Z
          M27 42.8Q33.9 38.2 32.8 31.3Q28.1 34.8 27 42.8ZM27 42.8Q23.6 34.8 27 27.9Q30.4 34.8 27 42.8Z
        fill: leaf|tint 40
        stroke: night
      - {path: "M10.1 45.1Q10.1 41.6 14 41.6T17.9 45.1L16.3 53.1H11.7ZM23.1 45.1Q23.1 41.6 27 41.6T30.9 45.1L29.3 53.1H24.7Z", fill: coral, stroke: night}
      - path: >-
          M50.2 48.6A3 3 0 0 1 46.4 52.1A3.3 3.3 0 0 1 40.8 51.8A2.9 2.9 0 0 1 37.6 47.8A2.8 2.8 0 0 1 39.2 43.3A3.2 3.2 0 0 1 44.5 41.5
          A3.1 3.1 0 0 1 49.4 43.9A2.8 2.8 0 0 1 50.2 48.6Z
        fill: leaf|tint 40
        stroke: night
      - {path: "M44 52Q39 48 42 44M44 52Q49 48 46 44", stroke: night}
      - {rectangles: [[5, 51, 52, 9]], fill: wood|tint 45, stroke: night}
      - {path: "M5 55.5H57", stroke: night}
      - {path: "M91 36C104 34 103 52 92 52M72 50 60 31", stroke: night, line: 3.4}
      - {path: "M91 36C104 34 103 52 92 52M72 50 60 31", stroke: steel, line: 2}
      - {path: "M54 31 62 25 63 32 60 34Z", fill: gold, stroke: night}
      - {path: "M72 34H92L94 60H70Z", fill: steel, stroke: night}
      - {path: "M82 51.8C73.6 45.8 77.8 39.8 82 44C86.2 39.8 90.4 45.8 82 51.8Z", fill: coral, stroke: night}
      - {path: "M54 28Q46 28 43 38M56 25Q43 22 36 34", stroke: action|tint 50, line: 1.1, dash: [1.6, 2]}
      - {path: "M88 28 85 29.5Q83 30 82 28A2.2 2.2 0 0 0 78 29Q78 34 83 34Q87 34 88 28Z", fill: white, stroke: night}
      - {path: "M78 27.8 75.7 28.7 78 29.6Z", fill: gold, stroke: night}
      - {circles: [[79.6, 28.5, 0.5]], fill: night}

  home-barbecue:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M42 24Q39 21 42 18T42 12M52 23Q49 20 52 17T52 10M62 24Q59 21 62 18T62 12", stroke: white, line: 1.2}
      - {path: "M45 46 38 59M59 46 66 58M41 54H63", stroke: night, line: 2.8}
      - {path: "M45 46 38 59M59 46 66 58M41 54H63", stroke: steel, line: 1.4}
      - {rectangles: [[38, 28, 12, 4, 2], [53, 28, 12, 4, 2]], fill: gold|tint 55, stroke: night}
      - {path: "M33 34H71Q69 49 52 49T33 34Z", fill: coral, stroke: night}
      - {rectangles: [[30, 32, 44, 2.6, 1.3]], fill: steel, stroke: night}
      - {circles: [[66, 56.5, 3.2]], fill: night, stroke: night}
      - {circles: [[66, 56.5, 1.6]], fill: steel, stroke: night}
      - {path: "M81 46Q90 30 99 46", stroke: wood|tint 45, line: 1.6}
      - {path: "M80 47 84 42 90 46Z", fill: white, stroke: night}
      - {path: "M78 46H102L100 60H80Z", fill: wood|tint 45, stroke: night}
      - {path: "M79 51H101M80 55.5H100M86 46V60M94 46V60", stroke: night}
      - {path: "M5 50H27A11 10 0 0 1 5 50Z", fill: coral, stroke: night}
      - {path: "M6 50.6A10 8.6 0 0 0 26 50.6", stroke: leaf|tint 40, line: 1.6}
      - {circles: [[12, 53, 0.7], [16, 55, 0.7], [20, 53, 0.7]], fill: night}

  home-football:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M0 60V55H106V60Z", fill: leaf|tint 40, stroke: night}
      - {path: "M29 23V55M36 23V55M43 23V55M50 23V55M57 23V55M64 23V55M71 23V55M78 23V55M22 29H85M22 35.5H85M22 42H85M22 48.5H85", stroke: self|tint 58, line: 0.5}
      - {path: "M22 56V22H85V56", stroke: night, line: 3.4}
      - {path: "M22 56V22H85V56", stroke: white, line: 2}
      - {circles: [[54, 47, 11.4]], fill: white, stroke: night}
      - path: >-
          M54 42.4 56.2 44 58.3 45.6 57.5 48.1 56.7 50.7H54H51.3L50.5 48.1 49.7 45.6 51.8 44ZM54 39.2 51.2 37.9 51.7 36H56.3L56.8 37.9Z
          M61.4 44.6 61.8 41.5 63.7 41.4 65.2 45.8 63.5 46.8ZM58.6 53.3 61.6 52.7 62.3 54.5 58.6 57.2 57.1 56Z
          M49.4 53.3 50.9 56 49.4 57.2 45.7 54.5 46.4 52.7ZM46.6 44.6 44.5 46.8 42.8 45.8 44.3 41.4 46.2 41.5Z
        fill: night
      - {path: "M54 43.2V35.6M57.6 45.8 64.8 43.5M56.2 50.1 60.7 56.2M51.8 50.1 47.3 56.2M50.4 45.8 43.2 43.5", stroke: night}
      - {path: "M33 48H39M31 52H39", stroke: white, line: 1}
      - {path: "M95 57V46.6", stroke: night}
      - {path: "M95 46.6H104.1L101.5 49.2 104.1 51.8H95Z", fill: coral, stroke: night}
      - {path: "M7 43H17Q17 52 13 52V55H16V58H8V55H11V52Q7 52 7 43Z", fill: gold, stroke: night}

  home-bedroom:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[52, 12, 26, 21]], fill: white, stroke: night}
      - {rectangles: [[54, 14, 22, 17]], fill: night, stroke: night}
      - {path: "M65 16.5A6 6 0 1 0 69 26A5.6 5.6 0 0 1 65 16.5ZM71.5 16.6 72.2 18.3 73.9 19 72.2 19.7 71.5 21.4 70.8 19.7 69.1 19 70.8 18.3Z", fill: gold, stroke: night}
      - {path: "M23.5 60V29.5A2.5 2.5 0 0 1 28.5 29.5V60ZM85.5 60V40.5A2.5 2.5 0 0 1 90.5 40.5V60Z", fill: wood|tint 45, stroke: night}
      - {rectangles: [[28, 44, 58, 7], [29, 36.5, 15, 8, 3.5]], fill: white, stroke: night}
      - {path: "M43 40H80Q86 40 86 46V54H43Z", fill: coral, stroke: night}
      - path: >-
          M57 44 57.8 46 59.9 46.1 58.2 47.4 58.8 49.4 57 48.3 55.2 49.4 55.8 47.4 54.1 46.1 56.2 46Z
          M67 44 67.8 46 69.8 46.1 68.2 47.4 68.8 49.4 67 48.3 65.2 49.4 65.8 47.4 64.2 46.1 66.2 46Z
          M77 44 77.8 46 79.8 46.1 78.2 47.4 78.8 49.4 77 48.3 75.2 49.4 75.8 47.4 74.2 46.1 76.2 46Z
        rectangles: [[42, 39.5, 6, 14.5, 1.5]]
        fill: white
        stroke: night
      - {rectangles: [[28.5, 53, 57, 3.4]], fill: wood|tint 45, stroke: night}
      - {rectangles: [[5, 46, 15, 14]], fill: self|tint 88, stroke: night}
      - {path: "M5 53H20M11 49.5H14M12.5 46V40", stroke: night}
      - {path: "M9 32H16L19 41H6Z", fill: gold|tint 55, stroke: night}
      - path: >-
          M98 54.4Q91.7 52.3 92.4 46Q97.3 48.1 98 54.4ZM98 54.4Q104.3 52.3 103.6 46Q98.7 48.1 98 54.4Z
          M98 54.4Q94.5 48.1 98 42.5Q101.5 48.1 98 54.4Z
        fill: leaf
        stroke: night
      - {path: "M94.8 55.1H101.2L100.4 60H95.6Z", rectangles: [[94.2, 53.7, 7.6, 1.7]], fill: coral, stroke: night}

  home-family:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[26, 19, 58, 41, 1.5]], fill: gold, stroke: night}
      - {rectangles: [[29.5, 22.5, 51, 32.5]], fill: self|tint 88, stroke: night}
      - {path: "M31 55Q31 39 42 39T53 55Z", fill: action, stroke: night}
      - {path: "M60 40Q57 24.5 68 24.5T76 40Z", fill: wood, stroke: night}
      - {path: "M57 55Q57 40 68 40T79 55Z", fill: coral, stroke: night}
      - {circles: [[42, 32, 6.2]], fill: skin, stroke: night}
      - {circles: [[68, 33, 5.8]], fill: wood|tint 45, stroke: night}
      - {path: "M35.8 31A6.3 6.3 0 0 1 48.2 31Q42 27 35.8 31Z", fill: slate, stroke: night}
      - {path: "M48 55Q48 47 55 47T62 55Z", fill: leaf, stroke: night}
      - {circles: [[55, 43, 4.6]], fill: skin, stroke: night}
      - {path: "M50.4 42A4.7 4.7 0 0 1 59.6 42Q55 39.5 50.4 42Z", fill: gold, stroke: night}
      - {circles: [[39.8, 32, 0.7], [44.2, 32, 0.7], [66, 32.5, 0.7], [70, 32.5, 0.7], [53.3, 43.3, 0.6], [56.7, 43.3, 0.6]], fill: night}
      - {path: "M39.8 34.7Q42 36.6 44.2 34.7M66 35.2Q68 37 70 35.2M53.5 45.2Q55 46.4 56.5 45.2", stroke: night, line: 0.6}
      - {path: "M55 32.6C48.7 28.1 51.9 23.6 55 26.8C58.1 23.6 61.3 28.1 55 32.6Z", fill: coral, stroke: night}
      - {path: "M12 51.2Q2.1 47.9 3.2 38Q10.9 41.3 12 51.2ZM12 51.2Q21.9 47.9 20.8 38Q13.1 41.3 12 51.2ZM12 51.2Q6.5 41.3 12 32.5Q17.5 41.3 12 51.2Z", fill: leaf, stroke: night}
      - {path: "M7 52.3H16.9L15.7 60H8.3Z", rectangles: [[6.1, 50.1, 11.9, 2.6]], fill: coral, stroke: night}
      - {rectangles: [[88, 55.5, 15, 4.5, 1]], fill: action, stroke: night}
      - {rectangles: [[89.5, 51, 13, 4.5, 1]], fill: coral, stroke: night}
      - {path: "M98.3 45Q102.7 44.4 102.2 47.1T98.3 49", stroke: night, line: 2.3}
      - {path: "M98.3 45Q102.7 44.4 102.2 47.1T98.3 49", stroke: white, line: 0.9}
      - {path: "M91.2 43.3H98.8V48.8Q98.8 51 96.7 51H93.3Q91.2 51 91.2 48.8Z", fill: white, stroke: night}

  home-toy-train:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M28 50H62", stroke: self|contrast, line: 1.2}
      - {rectangles: [[7, 36, 10, 10, 1]], fill: gold, stroke: night}
      - {circles: [[42, 39, 6.5]], rectangles: [[17, 36, 10, 10, 1]], fill: white, stroke: night}
      - {path: "M42 34.9 43.2 37.7 46.2 37.9 43.9 39.9 44.6 42.9 42 41.3 39.4 42.9 40.1 39.9 37.8 37.9 40.8 37.7Z", fill: coral, stroke: night}
      - {rectangles: [[4, 45, 25, 8, 1.5]], fill: action, stroke: night}
      - {rectangles: [[32, 45, 22, 8, 1.5]], fill: leaf, stroke: night}
      - {path: "M85 37 83 25H94L92 37Z", fill: gold, stroke: night}
      - {rectangles: [[72, 36, 26, 14, 5]], fill: action, stroke: night}
      - {rectangles: [[58, 27, 17, 24]], fill: coral, stroke: night}
      - {rectangles: [[62, 31, 9, 8, 1.5]], fill: white, stroke: night}
      - {rectangles: [[55.5, 24, 22, 4, 2]], fill: gold, stroke: night}
      - {rectangles: [[57, 48, 44, 5, 1.5]], fill: wood|tint 45, stroke: night}
      - {circles: [[10, 55, 4.5], [23, 55, 4.5], [37.5, 55, 4.5], [49, 55, 4.5], [66, 53.5, 6], [81, 55, 4.5], [93, 55, 4.5]], fill: white, stroke: night}
      - {circles: [[10, 55, 1.4], [23, 55, 1.4], [37.5, 55, 1.4], [49, 55, 1.4], [66, 53.5, 2], [81, 55, 1.4], [93, 55, 1.4]], fill: coral, stroke: night}
      - path: >-
          M87.8 19.7A1.9 1.9 0 0 1 84.9 21.3A2.2 2.2 0 0 1 81.1 20.6A1.4 1.4 0 0 1 80.2 18.3A1.9 1.9 0 0 1 83.1 16.7A2.2 2.2 0 0 1 86.9 17.4
          A1.4 1.4 0 0 1 87.8 19.7ZM74.7 15.5A1.4 1.4 0 0 1 72.6 16.6A1.6 1.6 0 0 1 69.9 16.1A1 1 0 0 1 69.3 14.5A1.4 1.4 0 0 1 71.4 13.4
          A1.6 1.6 0 0 1 74.1 13.9A1 1 0 0 1 74.7 15.5Z
        fill: white
        stroke: night

  home-car:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[37, 15, 20, 9, 1.5]], fill: gold, stroke: night}
      - {rectangles: [[57, 18, 11, 6, 1.5]], fill: action, stroke: night}
      - {path: "M42 15V24M52 15V24", stroke: night}
      - {path: "M17 53V42Q17 37 25 36L33 24H66L77 36Q92 37 92 44V53Z", fill: coral, stroke: night}
      - {path: "M30 36 35.5 27H48V36ZM51 36V27H64.5L72.5 36Z", fill: action|tint 50, stroke: night}
      - {circles: [[41.5, 33, 2.8], [58, 32.3, 3.4]], fill: skin, stroke: night}
      - {path: "M49.5 37V52M43 41H47M53 41H57", stroke: night}
      - {circles: [[88, 43, 2.2]], fill: gold, stroke: night}
      - {rectangles: [[14, 50, 81, 3.4, 1.7]], fill: white, stroke: night}
      - {circles: [[32, 53, 6.7], [76, 53, 6.7]], fill: steel, stroke: night}
      - {circles: [[32, 53, 3], [76, 53, 3]], fill: night, stroke: night}
      - path: >-
          M11.4 47.6A1.8 1.8 0 0 1 8.8 49.1A2 2 0 0 1 5.4 48.5A1.3 1.3 0 0 1 4.6 46.4A1.8 1.8 0 0 1 7.2 44.9A2 2 0 0 1 10.6 45.5
          A1.3 1.3 0 0 1 11.4 47.6Z
        fill: white
        stroke: night

  home-bicycle:
    view: [106, 60]
    line: 0.7
    parts:
      - {circles: [[30, 46, 12.5], [76, 46, 12.5]], stroke: night, line: 2.8}
      - {circles: [[30, 46, 12.5], [76, 46, 12.5]], stroke: white, line: 1.4}
      - path: >-
          M30 46V34M30 46 37 36.3M30 46 41.4 42.3M30 46 41.4 49.7M30 46 37 55.7M30 46V58M30 46 22.9 55.7M30 46 18.6 49.7M30 46 18.6 42.3
          M30 46 22.9 36.3M76 46V34M76 46 83 36.3M76 46 87.4 42.3M76 46 87.4 49.7M76 46 83 55.7M76 46V58M76 46 69 55.7M76 46 64.6 49.7
          M76 46 64.6 42.3M76 46 69 36.3
        stroke: self|tint 58
        line: 0.5
      - {path: "M30 46 43 29 51 46ZM43 30H69L51 46M76 46 67 21H61M43 29 41.5 25", stroke: night, line: 3.2}
      - {path: "M30 46 43 29 51 46ZM43 30H69L51 46M76 46 67 21H61M43 29 41.5 25", stroke: coral, line: 1.8}
      - {rectangles: [[35, 22, 13, 3.4, 1.7]], fill: wood|tint 45, stroke: night}
      - {circles: [[51, 46, 3.4], [30, 46, 1.5], [76, 46, 1.5]], fill: gold, stroke: night}
      - {path: "M51 46 54 52H57", stroke: night, line: 2.4}
      - {path: "M51 46 54 52H57", stroke: steel, line: 1}
      - {path: "M75 27V20.7M82 27V20", stroke: night}
      - {path: "M75 26.1Q75 22.9 78.2 22.9Q78.2 26.1 75 26.1ZM82 26Q82 22.5 85.5 22.5Q85.5 26 82 26Z", fill: leaf|tint 40, stroke: night}
      - path: >-
          M75.8 17.7A1.1 1.1 0 1 1 76.4 19.3A1.1 1.1 0 1 1 75 20.3A1.1 1.1 0 1 1 73.6 19.3A1.1 1.1 0 1 1 74.2 17.7A1.1 1.1 0 1 1 75.8 17.7Z
          M82.9 16.7A1.2 1.2 0 1 1 83.5 18.5A1.2 1.2 0 1 1 82 19.6A1.2 1.2 0 1 1 80.5 18.5A1.2 1.2 0 1 1 81.1 16.7A1.2 1.2 0 1 1 82.9 16.7Z
        fill: white
        stroke: night
      - {circles: [[75, 18.9, 1], [82, 18, 1.1]], fill: gold}
      - {path: "M70 22H86L84 31H72.5Z", fill: wood|tint 45, stroke: night}
      - {path: "M71 26.5H85", stroke: night}

  home-scooter:
    view: [106, 60]
    line: 0.7
    parts:
      - {circles: [[30, 53, 6.7], [78, 53, 6.7]], fill: steel, stroke: night}
      - {circles: [[30, 53, 3], [78, 53, 3]], fill: night, stroke: night}
      - {path: "M75 43 69 20H62", stroke: night, line: 2.8}
      - {path: "M75 43 69 20H62", stroke: steel, line: 1.4}
      - {path: "M18 51Q18 36 32 36H48Q46 47 54 48H60Q69 46 67 26H72Q77 36 77 42Q88 42 88 51H70L66 54H42L40 51Z", fill: action, stroke: night}
      - {rectangles: [[27, 31, 24, 5, 2.5]], fill: wood|tint 45, stroke: night}
      - {circles: [[74, 22.5, 3.2]], fill: gold, stroke: night}
      - {path: "M25 44H37M25 47H37", stroke: white, line: 1.2}
      - {rectangles: [[14, 24, 13, 12, 2]], fill: coral, stroke: night}
      - {path: "M97 53.6Q89.8 51.2 90.6 44Q96.2 46.4 97 53.6ZM97 53.6Q104.2 51.2 103.4 44Q97.8 46.4 97 53.6ZM97 53.6Q93 46.4 97 40Q101 46.4 97 53.6Z", fill: leaf, stroke: night}
      - {path: "M93.4 54.4H100.6L99.7 60H94.3Z", rectangles: [[92.7, 52.8, 8.6, 1.9]], fill: coral, stroke: night}

  home-lamp:
    view: [106, 60]
    line: 0.7
    parts:
      - path: >-
          M53 10.5V7M61.2 12.7 63 9.7M67.3 18.8 70.3 17M69.5 27H73M67.3 35.2 70.3 37M61.2 41.3 63 44.3M53 43.5V47M44.8 41.3 43 44.3
          M38.7 35.2 35.7 37M36.5 27H33M38.7 18.8 35.7 17M44.8 12.7 43 9.7
        stroke: night
        line: 1.2
      - {path: "M47 43C47 37 40 35 40 27A13 13 0 0 1 66 27C66 35 59 37 59 43Z", fill: gold, stroke: night}
      - {path: "M50.5 43 48 29 53 32 58 29 55.5 43", stroke: night}
      - {path: "M44 26Q44 19 51 18", stroke: white, line: 1.3}
      - {path: "M53 53Q53 59 64 58T81 47", stroke: night, line: 1.2}
      - {rectangles: [[47, 43, 12, 9, 2]], fill: steel, stroke: night}
      - {path: "M47 46H59M47 49H59", stroke: night}
      - {rectangles: [[82, 37, 17, 17, 3]], fill: white, stroke: night}
      - {path: "M80 43H85A5 5 0 1 1 85 49H80Z", fill: coral, stroke: night}
      - {path: "M14.5 44C8 50 10 57 13 60H21C24 57 26 50 19.5 44Z", fill: action, stroke: night}
      - {path: "M11 30H23L28 44H6Z", fill: white, stroke: night}

  home-sink:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M40 43V24Q40 14 50 14T60 22", stroke: night, line: 4.4}
      - {path: "M40 43V24Q40 14 50 14T60 22", stroke: steel, line: 3}
      - {rectangles: [[32, 39, 2.4, 4], [45.6, 39, 2.4, 4]], fill: steel, stroke: night}
      - {rectangles: [[30, 37, 6.4, 3, 1.2]], fill: coral, stroke: night}
      - {rectangles: [[43.6, 37, 6.4, 3, 1.2]], fill: action, stroke: night}
      - {path: "M60 26.8C62.2 30.4 64.3 32.6 64.3 35.4A4.3 4.3 0 0 1 55.7 35.4C55.7 32.6 57.8 30.4 60 26.8Z", fill: action, stroke: night}
      - {path: "M57.7 35.1Q57.7 37.6 60 37.8", stroke: white, line: 0.7}
      - {circles: [[77, 35, 8.5]], fill: white, stroke: night}
      - {circles: [[86, 35.5, 7.5]], fill: white, stroke: night}
      - {circles: [[86, 35.5, 4.6]], stroke: action}
      - path: >-
          M75.7 43.2A2.1 2.1 0 0 1 72.3 44.6A3.1 3.1 0 0 1 66.9 44.8A2.5 2.5 0 0 1 62.8 43.6A1.1 1.1 0 0 1 62.3 41.8A2.1 2.1 0 0 1 65.7 40.4
          A3.1 3.1 0 0 1 71.1 40.2A2.5 2.5 0 0 1 75.2 41.4A1.1 1.1 0 0 1 75.7 43.2Z
        fill: white
        stroke: night
      - {rectangles: [[14, 46, 78, 14]], fill: self|tint 88, stroke: night}
      - {rectangles: [[36, 45, 36, 10, 2]], fill: white, stroke: night}
      - {rectangles: [[11, 43, 84, 3]], fill: wood|tint 45, stroke: night}
      - {path: "M30 50V55M78 50V55", stroke: night}
      - {path: "M18 43V34L20 31V28H23V31L25 34V43Z", fill: leaf, stroke: night}
      - {circles: [[73, 21, 2.2], [79, 16, 1.5], [27, 24, 1.7]], fill: self|tint 88, stroke: night}
