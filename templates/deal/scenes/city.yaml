# yaml-language-server: $schema=../../../cardkit/schemas/template.schema.json
# The drawings that the city set adds to those of ../scenes.yaml, in the same view and inks.
format: 1
icons:
  city-courtyard:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[22, 21, 62, 39]], fill: self|tint 58, stroke: night}
      - {path: "M19 22 25 14H81L87 22Z", fill: self|shade 45, stroke: night}
      - {rectangles: [[69, 9, 5, 7]], fill: self|tint 88, stroke: night}
      - {path: "M25.5 29H82M25.5 42H82M25.5 56H45M63.3 56H82", stroke: self|shade 62, line: 8, dash: [5, 7.6]}
      - {path: "M49 60V54A4 4 0 0 1 57 54V60Z", fill: gold, stroke: night}
      - {path: "M22 33H84M22 46H84", stroke: night, line: 4, dash: [0.5, 1.7]}
      - {path: "M22 31H84M22 44H84", stroke: night}
      - {rectangles: [[20, 35, 66, 1.8], [20, 48, 66, 1.8]], fill: self|tint 88, stroke: night}
      - {rectangles: [[4, 30, 17, 30], [85, 27, 17, 33]], fill: self|tint 88, stroke: night}
      - {rectangles: [[3, 27.5, 19, 3], [84, 24.5, 19, 3]], fill: self|shade 45, stroke: night}
      - {path: "M7.2 38H20M7.2 50H20M88.2 35H101M88.2 47H101", stroke: self|shade 62, line: 6, dash: [4, 2.6]}
      - {path: "M21 38Q53 43 85 37", stroke: night}
      - {path: "M28 39 37 39.8 39 43 36.5 43.6V47.5H28.5V43.2L26 42.4ZM58 40 67 39.6V48H58Z", fill: white, stroke: night}
      - {path: "M43 40.2H51L52 48H48.3L47 43.5 45.7 48H42Z", fill: coral, stroke: night}
      - {path: "M72 39 78 38.3 80.5 46.5H70.5Z", fill: gold, stroke: night}

  city-crossroads:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M5 60V30H27V60ZM76 60V24H101V60Z", fill: self|tint 58, stroke: night}
      - {path: "M3.5 30 8 24H24L28.5 30Z", rectangles: [[74.5, 21, 28, 3.5]], fill: self|shade 45, stroke: night}
      - {path: "M7.5 38H26M7.5 49H26M79.7 31H99M79.7 41H99", stroke: self|shade 62, line: 6, dash: [4, 2.8]}
      - {rectangles: [[38.8, 12, 2.4, 48], [67, 34, 2, 26]], fill: steel, stroke: night}
      - {circles: [[40, 10.5, 2.2]], fill: gold, stroke: night}
      - {path: "M30 15H52L56 18 52 21H30ZM49 31H29L25 34 29 37H49Z", fill: white, stroke: night}
      - {path: "M41 23H55L59 26 55 29H41ZM39 23H32L28 26 32 29H39Z", fill: gold|tint 55, stroke: night}
      - {path: "M33 18H50M31 34H46M44 26H53", stroke: self|shade 45, line: 1.2}
      - {rectangles: [[63.5, 13, 9, 22, 2.5]], fill: night, stroke: night}
      - {circles: [[68, 17.7, 2.7]], fill: coral, stroke: night}
      - {circles: [[68, 24, 2.7]], fill: gold, stroke: night}
      - {circles: [[68, 30.3, 2.7]], fill: leaf, stroke: night}
      - {path: "M40.2 56.4V51.1Q40.2 49 44.5 48.5L48.6 42.7H60.2L65.5 48.5Q71.8 49 71.8 52.1V56.4Z", fill: coral, stroke: night}
      - {path: "M47.3 48.5 49.7 44.5H53.9V48.5ZM55.7 48.5V44.5H59.4L62.7 48.5Z", fill: action|tint 50, stroke: night}
      - {circles: [[69.9, 51.8, 1.2]], fill: gold, stroke: night}
      - {circles: [[47.1, 56, 3.4], [64.9, 56, 3.4]], fill: night, stroke: night}
      - {circles: [[47.1, 56, 1.7], [64.9, 56, 1.7]], fill: steel, stroke: night}
      - {path: "M84.3 60A4.4 4.4 0 0 1 87 53.4A5.3 5.3 0 0 1 97 53.4A4.4 4.4 0 0 1 99.7 60Z", fill: leaf, stroke: night}

  city-market:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[8, 36, 90, 24]], fill: self|tint 58, stroke: night}
      - {path: "M5 37 14 28H92L101 37Z", fill: self|shade 45, stroke: night}
      - {path: "M30 60V27L53 14 76 27V60Z", fill: self|tint 88, stroke: night}
      - {path: "M53 9 80 25 78 28 53 14 28 28 26 25Z", fill: self|shade 45, stroke: night}
      - {path: "M42 33A11 11 0 0 1 64 33Z", fill: gold, stroke: night}
      - {path: "M53 33V22M53 33 45 25.5M53 33 61 25.5", stroke: night}
      - {rectangles: [[36, 42, 34, 11]], fill: self|shade 62, stroke: night}
      - {rectangles: [[11, 44, 16, 9], [79, 44, 16, 9]], fill: self|shade 62, stroke: night}
      - {path: "M35 36H71L73 43H33Z", fill: white, stroke: night}
      - {path: "M35 39.5H71", stroke: coral, line: 7, dash: [4, 4]}
      - {path: "M35 36H71L73 43H33Z", stroke: night}
      - {circles: [[39.5, 51.5, 2], [43.5, 51.5, 2], [41.5, 48.4, 2], [84, 51.5, 2], [88, 51.5, 2], [92, 51.5, 2]], fill: coral, stroke: night}
      - {circles: [[51, 51.5, 2], [55, 51.5, 2], [53, 48.4, 2]], fill: gold, stroke: night}
      - {circles: [[62.5, 51.5, 2], [66.5, 51.5, 2], [64.5, 48.4, 2], [15, 51.3, 2.4], [19.3, 51.3, 2.4], [23.5, 51.3, 2.4]], fill: leaf, stroke: night}
      - {rectangles: [[34, 53, 38, 7], [10, 53, 18, 7], [78, 53, 18, 7]], fill: wood|tint 45, stroke: night}
      - {path: "M47 53V60M59 53V60", stroke: night}

  city-cafe:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[27, 28, 52, 32]], fill: self|tint 88, stroke: night}
      - {rectangles: [[25, 25.5, 56, 3.5]], fill: self|shade 45, stroke: night}
      - {path: "M50 10.5Q48.5 9 50 8T50 6M55 10.5Q53.5 9 55 8T55 6", stroke: white, line: 1.2}
      - {path: "M61 14.5C68 13.5 68 21 59 21", stroke: night, line: 2.8}
      - {path: "M61 14.5C68 13.5 68 21 59 21", stroke: white, line: 1.4}
      - {path: "M43 12H62Q62 24 55 24H50Q43 24 43 12Z", rectangles: [[40, 23.5, 25, 2, 1]], fill: white, stroke: night}
      - {path: "M52.5 20.3C47.6 16.8 50 13.3 52.5 15.8C55 13.3 57.4 16.8 52.5 20.3Z", fill: coral, stroke: night}
      - {rectangles: [[31, 41, 26, 14], [62, 41, 12, 19]], fill: gold, stroke: night}
      - {path: "M39.7 41V55M48.3 41V55M62 51H74", stroke: night}
      - path: >-
          M28 32H78L82 40A4.1 3 0 0 1 73.7 40A4.1 3 0 0 1 65.4 40A4.1 3 0 0 1 57.1 40A4.1 3 0 0 1 48.9 40A4.1 3 0 0 1 40.6 40
          A4.1 3 0 0 1 32.3 40A4.1 3 0 0 1 24 40Z
        fill: self|shade 45
        stroke: night
      - {path: "M27 38.5H79", stroke: self|tint 88, line: 1}
      - {path: "M13 39V60M4 47V60M4 54H8.5V60M22 47V60M22 54H17.5V60M93 39V60M102 47V60M102 54H97.5V60M84 47V60M84 54H88.5V60", stroke: white, line: 1}
      - {path: "M2 41Q13 28 24 41ZM104 41Q93 28 82 41Z", rectangles: [[8, 50, 10, 1.8], [88, 50, 10, 1.8]], fill: white, stroke: night}
      - {path: "M9 41Q10 36 13 34.5Q16 36 17 41ZM97 41Q96 36 93 34.5Q90 36 89 41Z", fill: coral, stroke: night}

  city-tram:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M30 60V22L40 13 50 22V60ZM70 60V17H92V60Z", fill: self|tint 58, stroke: night}
      - {rectangles: [[68.5, 14.5, 25, 3]], fill: self|shade 45, stroke: night}
      - {path: "M72.5 24H91M35 26H47", stroke: self|shade 62, line: 5, dash: [3.6, 3.2]}
      - {path: "M0 9Q53 15.5 106 9M55 30 63 21 56 12.3", stroke: night}
      - {path: "M7 60V41.3", stroke: night, line: 1.1}
      - {path: "M5.3 41.3 4.2 35.8H9.8L8.7 41.3Z", fill: gold, stroke: night}
      - {path: "M3.7 35.8 7 33 10.3 35.8Z", fill: night, stroke: night}
      - {rectangles: [[96.8, 48.5, 2.3, 11.5]], fill: wood, stroke: night}
      - path: >-
          M104 45.9A3.3 3.3 0 0 1 100.3 50.3A3.2 3.2 0 0 1 94.8 49.9A3.4 3.4 0 0 1 91.7 44.9A3.4 3.4 0 0 1 93.4 39.2A3.2 3.2 0 0 1 98.5 37
          A3.3 3.3 0 0 1 103.2 40A3.5 3.5 0 0 1 104 45.9Z
        fill: leaf
        stroke: night
      - {circles: [[32, 56, 3.6], [42, 56, 3.6], [62, 56, 3.6], [72, 56, 3.6]], fill: night, stroke: night}
      - {circles: [[32, 56, 1.8], [42, 56, 1.8], [62, 56, 1.8], [72, 56, 1.8]], fill: steel, stroke: night}
      - {rectangles: [[17, 34, 70, 21, 3]], fill: self|tint 88, stroke: night}
      - {path: "M15 35Q16 30.5 22 30.5H82Q88 30.5 89 35Z", rectangles: [[36, 28, 32, 2.6, 1]], fill: self|shade 45, stroke: night}
      - {path: "M17 47H87V52Q87 55 84 55H20Q17 55 17 52Z", fill: coral, stroke: night}
      - {path: "M20 41.5H85", stroke: self|shade 62, line: 8, dash: [7, 2.5]}
      - {circles: [[84.3, 50.5, 1.4], [19.7, 50.5, 1.4]], rectangles: [[47.5, 37, 9, 18, 1]], fill: gold, stroke: night}
      - {path: "M52 37V55", stroke: night}

  city-arena:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M33 22V14M53 19V10.2M73 22V14", stroke: night}
      - {path: "M33 14H40L38 16 40 18H33ZM53 10.2H60.7L58.5 12.4 60.7 14.6H53ZM73 14H80L78 16 80 18H73Z", fill: coral, stroke: night}
      - {path: "M12 31C22 14 84 14 94 31Z", fill: self|shade 45, stroke: night}
      - {path: "M53 18.5V30M42 19 33 30M64 19 73 30", stroke: self|tint 58}
      - {path: "M10 60V31Q53 25 96 31V60Z", fill: self|tint 88, stroke: night}
      - {path: "M8 29.5Q53 23.5 98 29.5V33Q53 27 8 33ZM9 44Q53 41 97 44V46.5Q53 43.5 9 46.5Z", fill: self|tint 58, stroke: night}
      - path: >-
          M13.5 42V37A2.5 2.5 0 0 1 18.5 37V42ZM22.2 41.4V36.1A2.8 2.8 0 0 1 27.8 36.1V41.4ZM31.5 41V35.5A3 3 0 0 1 37.5 35.5V41Z
          M41 40.7V34.7A3 3 0 0 1 47 34.7V40.7ZM13.5 60V52.5A2.5 2.5 0 0 1 18.5 52.5V60ZM22.2 60V51.8A2.8 2.8 0 0 1 27.8 51.8V60Z
          M31.5 60V51.5A3 3 0 0 1 37.5 51.5V60ZM92.5 42V37A2.5 2.5 0 0 0 87.5 37V42ZM83.8 41.4V36.1A2.8 2.8 0 0 0 78.2 36.1V41.4Z
          M74.5 41V35.5A3 3 0 0 0 68.5 35.5V41ZM65 40.7V34.7A3 3 0 0 0 59 34.7V40.7ZM92.5 60V52.5A2.5 2.5 0 0 0 87.5 52.5V60Z
          M83.8 60V51.8A2.8 2.8 0 0 0 78.2 51.8V60ZM74.5 60V51.5A3 3 0 0 0 68.5 51.5V60Z
        fill: self|shade 62
        stroke: night
      - {path: "M50 40.6V34.6A3 3 0 0 1 56 34.6V40.6Z", fill: self|shade 62, stroke: night}
      - {path: "M44.5 60V51.5A8.5 8.5 0 0 1 61.5 51.5V60Z", fill: gold, stroke: night}
      - {path: "M53 43V60M44.5 52H61.5", stroke: night}
      - path: >-
          M1 60A3.4 3.4 0 0 1 3.2 54.9A4.1 4.1 0 0 1 10.8 54.9A3.4 3.4 0 0 1 12.9 60Z
          M93 60A3.4 3.4 0 0 1 95.2 54.9A4.1 4.1 0 0 1 102.8 54.9A3.4 3.4 0 0 1 105 60Z
        fill: leaf
        stroke: night

  city-gallery:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[8, 30, 54, 30]], fill: self|tint 88, stroke: night}
      - {path: "M12 27 22 20H48L58 27Z", fill: self|tint 58, stroke: night}
      - {path: "M24 27 29 20M35 27V20M46 27 41 20", stroke: night}
      - {rectangles: [[6, 27, 58, 3.6]], fill: self|shade 45, stroke: night}
      - {path: "M29.5 60V44.5A5.5 5.5 0 0 1 40.5 44.5V60Z", rectangles: [[12, 36, 13, 15], [45, 36, 13, 15]], fill: gold, stroke: night}
      - {rectangles: [[14, 38, 9, 11], [47, 38, 9, 11]], fill: self|shade 62, stroke: night}
      - {circles: [[18.5, 42, 2.2]], fill: skin, stroke: night}
      - {path: "M15 49Q18.5 41.5 22 49Z", circles: [[51.5, 42, 2.2]], fill: coral, stroke: night}
      - {path: "M51.5 44.5V48.5", stroke: leaf, line: 1}
      - {path: "M70 59 80 13 90 59M80 44V57", stroke: night, line: 3}
      - {path: "M70 59 80 13 90 59M80 44V57", stroke: wood|tint 45, line: 1.6}
      - {rectangles: [[65, 19, 30, 24]], fill: white, stroke: night}
      - {rectangles: [[67, 21, 26, 20]], fill: action|tint 50}
      - {circles: [[87, 26, 3]], fill: gold}
      - {path: "M67 41V36L74 28 81 36 85 33 93 39V41Z", fill: leaf}
      - {rectangles: [[63, 43, 34, 2.4]], fill: wood|tint 45, stroke: night}
      - {path: "M86 53C86 46 103 46 103 53C103 60 94 61 94 57C94 54 86 58 86 53Z", fill: cream, stroke: night}
      - {circles: [[90.5, 52, 1.4]], fill: coral}
      - {circles: [[95.5, 51, 1.4]], fill: action}
      - {circles: [[99.3, 54.3, 1.4]], fill: gold}

  city-round-towers:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[27, 28, 15, 32], [60, 23, 15, 37]], fill: self|tint 58, stroke: night}
      - {rectangles: [[41, 16, 20, 44]], fill: self|tint 88, stroke: night}
      - {path: "M43 23H60M43 30H60M43 37H60M43 44H60M62.5 30H74M62.5 37H74M62.5 44H74M62.5 51H74M28.5 36H40M28.5 43H40M28.5 50H40", stroke: self|shade 62, line: 3, dash: [3, 1.5]}
      - {rectangles: [[39, 25, 24, 2.4, 1.2], [39, 32, 24, 2.4, 1.2], [39, 39, 24, 2.4, 1.2], [39, 46, 24, 2.4, 1.2]], fill: white, stroke: night}
      - path: >-
          M24 27.5A10 2.8 0 0 1 44 27.5A10 2.8 0 0 1 24 27.5ZM58 22A10 2.8 0 0 1 78 22A10 2.8 0 0 1 58 22Z
          M37 15A14 3.2 0 0 1 65 15A14 3.2 0 0 1 37 15Z
        fill: self|shade 45
        stroke: night
      - {path: "M44 13Q51 6 58 13ZM47 60V55A4 4 0 0 1 55 55V60Z", fill: gold, stroke: night}
      - {rectangles: [[7.8, 48.5, 2.3, 11.5], [82.1, 51, 1.8, 9]], fill: wood, stroke: night}
      - path: >-
          M15 45.9A3.3 3.3 0 0 1 11.3 50.3A3.2 3.2 0 0 1 5.8 49.9A3.4 3.4 0 0 1 2.7 44.9A3.4 3.4 0 0 1 4.4 39.2A3.2 3.2 0 0 1 9.5 37
          A3.3 3.3 0 0 1 14.2 40A3.5 3.5 0 0 1 15 45.9ZM87.7 49A2.6 2.6 0 0 1 84.8 52.4A2.5 2.5 0 0 1 80.5 52.1A2.6 2.6 0 0 1 78.1 48.2
          A2.7 2.7 0 0 1 79.4 43.7A2.5 2.5 0 0 1 83.4 42A2.5 2.5 0 0 1 87.1 44.4A2.7 2.7 0 0 1 87.7 49Z
        fill: leaf
        stroke: night
      - {rectangles: [[18.1, 51.5, 1.7, 8.5], [94.8, 47.5, 2.5, 12.5]], fill: wood, stroke: night}
      - path: >-
          M23.5 49.6A2.5 2.5 0 0 1 20.7 52.9A2.4 2.4 0 0 1 16.7 52.5A2.5 2.5 0 0 1 14.4 48.9A2.5 2.5 0 0 1 15.6 44.6A2.4 2.4 0 0 1 19.4 43
          A2.4 2.4 0 0 1 22.9 45.2A2.6 2.6 0 0 1 23.5 49.6ZM102.6 44.7A3.6 3.6 0 0 1 98.5 49.5A3.5 3.5 0 0 1 92.6 49A3.7 3.7 0 0 1 89.2 43.6
          A3.8 3.8 0 0 1 91 37.4A3.5 3.5 0 0 1 96.5 35A3.5 3.5 0 0 1 101.7 38.3A3.8 3.8 0 0 1 102.6 44.7Z
        fill: leaf
        stroke: night
      - {path: "M88.8 21.3 84.7 17.1 87.1 16.5 93.6 20.1Z", fill: self|tint 58, stroke: night}
      - {path: "M77.9 18.8 80.3 18.2 83.7 21.5 96.3 18.4Q101.4 18.1 101.9 20.1Q101.2 21.6 97.3 22.5L84.7 25.7Q81.8 26.1 77.9 18.8Z", fill: white, stroke: night}
      - {path: "M89.2 23 86.8 30 89.8 29.3 95 21.6Z", fill: coral, stroke: night}

  city-theatre:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[7, 36, 18, 24], [81, 36, 18, 24]], fill: self|tint 58, stroke: night}
      - {rectangles: [[5.5, 33, 20, 3.4], [80.5, 33, 20, 3.4]], fill: self|shade 45, stroke: night}
      - {rectangles: [[11, 41, 9, 13], [86, 41, 9, 13]], fill: gold, stroke: night}
      - path: >-
          M15.5 44.1 16.4 46.3 18.7 46.5 16.9 48 17.5 50.2 15.5 49 13.5 50.2 14.1 48 12.3 46.5 14.6 46.3Z
          M90.5 44.1 89.6 46.3 87.3 46.5 89.1 48 88.5 50.2 90.5 49 92.5 50.2 91.9 48 93.7 46.5 91.4 46.3Z
        fill: coral
        stroke: night
      - {rectangles: [[24, 26, 58, 34]], fill: self|tint 88, stroke: night}
      - {path: "M21 27 30 21H76L85 27Z", fill: self|shade 45, stroke: night}
      - {rectangles: [[31, 32, 44, 28]], fill: self|shade 62, stroke: night}
      - {path: "M53 34 63 57H43Z", fill: gold}
      - {path: "M31 32H52Q48 46 37 49Q39 55 38 60H31ZM75 32H54Q58 46 69 49Q67 55 68 60H75Z", fill: coral, stroke: night}
      - {path: "M42 33Q41 42 35 48M64 33Q65 42 71 48", stroke: night}
      - {rectangles: [[29, 29.5, 48, 3.5]], fill: gold, stroke: night}
      - {rectangles: [[28, 57, 50, 3]], fill: wood|tint 45, stroke: night}
      - {path: "M55.7 6.4Q62.3 10.7 70.2 10.1L68.3 17.8Q65.4 25.3 58.8 24.7Q52.8 22.2 53.7 14.2Z", fill: white, stroke: night}
      - path: >-
          M56.7 13.1A1.7 1.2 14 0 1 60 13.9A1.7 1.2 14 0 1 56.7 13.1ZM62.9 14.6A1.7 1.2 14 0 1 66.2 15.4A1.7 1.2 14 0 1 62.9 14.6Z
          M56.3 20.5Q61.1 15.5 63.1 22.2Z
        fill: night
      - {path: "M36.8 10.1Q44.7 10.7 51.3 6.4L53.3 14.2Q54.2 22.2 48.2 24.7Q41.6 25.3 38.7 17.8Z", fill: gold, stroke: night}
      - path: >-
          M40.8 15.4A1.7 1.2 166 0 1 44.1 14.6A1.7 1.2 166 0 1 40.8 15.4ZM47 13.9A1.7 1.2 166 0 1 50.3 13.1A1.7 1.2 166 0 1 47 13.9Z
          M42.7 19.2 50.4 17.3Q50.5 21.6 47.6 22.3T42.7 19.2Z
        fill: night

  city-lookout:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M72 11V3", stroke: night, line: 1}
      - {path: "M68.5 60 70 22H74L75.5 60Z", fill: self|tint 88, stroke: night}
      - {path: "M60 20H84L75 26H69Z", fill: self|tint 58, stroke: night}
      - {path: "M58 14H86L84 20H60Z", fill: gold, stroke: night}
      - {path: "M64 14 65 20M69.3 14 69.7 20M74.7 14 74.3 20M80 14 79 20", stroke: night}
      - {path: "M57 14Q72 6 87 14Z", fill: self|shade 45, stroke: night}
      - {rectangles: [[62, 53, 20, 7]], fill: self|tint 58, stroke: night}
      - {path: "M20 60V32H52V60H43V47A7 7 0 0 0 29 47V60Z", fill: self|tint 88, stroke: night}
      - {rectangles: [[18, 29, 36, 3.4]], fill: self|shade 45, stroke: night}
      - {rectangles: [[23, 24, 26, 5], [22.5, 37, 3.5, 23], [46, 37, 3.5, 23]], fill: self|tint 58, stroke: night}
      - {path: "M36 14.1 37.4 17.6 41.1 17.8 38.3 20.2 39.2 23.9 36 21.9 32.8 23.9 33.7 20.2 30.9 17.8 34.6 17.6Z", fill: gold, stroke: night}
      - {rectangles: [[7.8, 48.5, 2.3, 11.5], [87.7, 47, 2.6, 13]], fill: wood, stroke: night}
      - path: >-
          M15 45.9A3.3 3.3 0 0 1 11.3 50.3A3.2 3.2 0 0 1 5.8 49.9A3.4 3.4 0 0 1 2.7 44.9A3.4 3.4 0 0 1 4.4 39.2A3.2 3.2 0 0 1 9.5 37
          A3.3 3.3 0 0 1 14.2 40A3.5 3.5 0 0 1 15 45.9ZM95.8 44.1A3.8 3.8 0 0 1 91.6 49.1A3.6 3.6 0 0 1 85.4 48.5A3.8 3.8 0 0 1 81.9 43
          A3.9 3.9 0 0 1 83.8 36.5A3.6 3.6 0 0 1 89.5 34A3.7 3.7 0 0 1 94.9 37.4A3.9 3.9 0 0 1 95.8 44.1Z
        fill: leaf
        stroke: night
      - {rectangles: [[98.2, 51.5, 1.7, 8.5]], fill: wood, stroke: night}
      - path: >-
          M103.5 49.6A2.5 2.5 0 0 1 100.7 52.9A2.4 2.4 0 0 1 96.7 52.5A2.5 2.5 0 0 1 94.4 48.9A2.5 2.5 0 0 1 95.6 44.6A2.4 2.4 0 0 1 99.4 43
          A2.4 2.4 0 0 1 102.9 45.2A2.6 2.6 0 0 1 103.5 49.6Z
        fill: leaf
        stroke: night

  city-monument:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M18 60V36H27V27H37V18H45V11H61V18H69V27H79V36H88V60Z", fill: self|tint 58, stroke: night}
      - {path: "M22.5 40V57M31.5 31V57M36.5 31V57M83.5 40V57M74.5 31V57M69.5 31V57", stroke: self|shade 45, line: 2.4, dash: [3.4, 1.8]}
      - {path: "M46.8 15.5H60", stroke: self|shade 45, line: 2.4, dash: [2.4, 2.6]}
      - {rectangles: [[43.5, 9, 19, 2.5]], fill: self|shade 45, stroke: night}
      - {rectangles: [[17, 34.5, 10, 2], [26, 25.5, 11, 2], [36, 16.5, 9, 2], [79, 34.5, 10, 2], [69, 25.5, 11, 2], [61, 16.5, 9, 2]], fill: self|shade 45, stroke: night}
      - {rectangles: [[42, 45, 22, 11], [37, 56, 32, 4], [40, 43, 26, 2.6]], fill: self|tint 88, stroke: night}
      - path: >-
          M44 43V37Q41.5 36 41 40Q39.5 33 45 32.5H56L59 26 60.5 24.5 61 26.5 65.5 30 64.5 32 61.5 31 61 35 65 36V40H63V38H59.5V43H57V38H47.5
          L46.5 43Z
        fill: action
        stroke: night
      - {path: "M49.5 32.5 50 26H54L54.5 32.5 54 37H52Z", circles: [[52, 23.5, 2.3]], fill: action, stroke: night}
      - {path: "M53 29 58 18", stroke: night}
      - {rectangles: [[48, 48.5, 10, 4]], fill: self|shade 45, stroke: night}
      - {rectangles: [[7.8, 47.5, 2.5, 12.5], [95.8, 47.5, 2.5, 12.5]], fill: wood, stroke: night}
      - path: >-
          M15.6 44.7A3.6 3.6 0 0 1 11.5 49.5A3.5 3.5 0 0 1 5.6 49A3.7 3.7 0 0 1 2.2 43.6A3.8 3.8 0 0 1 4 37.4A3.5 3.5 0 0 1 9.5 35
          A3.5 3.5 0 0 1 14.7 38.3A3.8 3.8 0 0 1 15.6 44.7ZM103.6 44.7A3.6 3.6 0 0 1 99.5 49.5A3.5 3.5 0 0 1 93.6 49A3.7 3.7 0 0 1 90.2 43.6
          A3.8 3.8 0 0 1 92 37.4A3.5 3.5 0 0 1 97.5 35A3.5 3.5 0 0 1 102.7 38.3A3.8 3.8 0 0 1 103.6 44.7Z
        fill: leaf
        stroke: night

  city-cinema:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[8, 32, 28, 28], [70, 32, 28, 28]], fill: self|tint 58, stroke: night}
      - {rectangles: [[6.5, 29.5, 30, 3], [69.5, 29.5, 30, 3]], fill: self|shade 45, stroke: night}
      - {path: "M33 60V22H39V16H67V22H73V60Z", fill: self|tint 88, stroke: night}
      - {path: "M11.5 38H32M94.5 38H74", stroke: self|shade 62, line: 4, dash: [3.4, 2.4]}
      - {rectangles: [[13, 44, 12, 13], [81, 44, 12, 13]], fill: white, stroke: night}
      - {path: "M19 46.1 20.2 48.9 23.2 49.1 20.9 51.1 21.6 54.1 19 52.5 16.4 54.1 17.1 51.1 14.8 49.1 17.8 48.9Z", fill: coral, stroke: night}
      - {path: "M87 54.1C80.7 49.6 83.8 45.1 87 48.2C90.2 45.1 93.3 49.6 87 54.1Z", fill: coral, stroke: night}
      - {circles: [[53, 18, 11]], fill: self|shade 45, stroke: night}
      - {circles: [[53, 18, 9]], fill: gold, stroke: night}
      - {circles: [[53, 12.7, 2.3], [58, 16.4, 2.3], [56.1, 22.3, 2.3], [49.9, 22.3, 2.3], [48, 16.4, 2.3], [53, 18, 0.9]], fill: self|shade 62}
      - {rectangles: [[26, 32, 54, 13, 2.5]], fill: coral, stroke: night}
      - {rectangles: [[31, 35.5, 44, 6, 1]], fill: white, stroke: night}
      - {path: "M35 38.5H71", stroke: night, line: 2.4, dash: [2.4, 1.2, 3.4, 1.2, 1.4, 1.2]}
      - {path: "M29 33.8H78M29 43.3H78", stroke: gold, line: 1.3, dash: [1.3, 2]}
      - {rectangles: [[39, 48, 13, 12], [54, 48, 13, 12]], fill: gold, stroke: night}
      - {path: "M45.5 48V60M60.5 48V60", stroke: night}

  city-leaning-towers:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M14 60 28 15H46L32 60ZM92 60 78 15H60L74 60Z", fill: self|tint 88, stroke: night}
      - {path: "M19 57 30.7 19H41.5L29.7 57ZM87 57 75.3 19H64.5L76.3 57Z", fill: self|shade 45, stroke: night}
      - {path: "M27.8 28.5H38.5M24.8 38H35.6M21.9 47.5H32.7M36 19 24.4 57M78.2 28.5H67.5M81.2 38H70.4M84.1 47.5H73.3M70 19 81.6 57", stroke: self|tint 58}
      - {path: "M28 15 28.8 12.5H46.8L46 15ZM78 15 77.2 12.5H59.2L60 15Z", fill: coral, stroke: night}
      - {path: "M51 55 52 28 53 24 54 28 55 55Z", fill: gold, stroke: night}
      - {rectangles: [[46, 55, 14, 5]], fill: self|tint 88, stroke: night}
      - {rectangles: [[6.8, 48.5, 2.3, 11.5], [96.8, 48.5, 2.3, 11.5], [38.2, 52, 1.6, 8], [66.2, 52, 1.6, 8]], fill: wood, stroke: night}
      - path: >-
          M14 45.9A3.3 3.3 0 0 1 10.3 50.3A3.2 3.2 0 0 1 4.8 49.9A3.4 3.4 0 0 1 1.7 44.9A3.4 3.4 0 0 1 3.4 39.2A3.2 3.2 0 0 1 8.5 37
          A3.3 3.3 0 0 1 13.2 40A3.5 3.5 0 0 1 14 45.9ZM104 45.9A3.3 3.3 0 0 1 100.3 50.3A3.2 3.2 0 0 1 94.8 49.9A3.4 3.4 0 0 1 91.7 44.9
          A3.4 3.4 0 0 1 93.4 39.2A3.2 3.2 0 0 1 98.5 37A3.3 3.3 0 0 1 103.2 40A3.5 3.5 0 0 1 104 45.9ZM43.2 50.2A2.3 2.3 0 0 1 40.6 53.3
          A2.2 2.2 0 0 1 36.8 53A2.4 2.4 0 0 1 34.6 49.5A2.4 2.4 0 0 1 35.8 45.5A2.2 2.2 0 0 1 39.3 44A2.3 2.3 0 0 1 42.6 46.1
          A2.4 2.4 0 0 1 43.2 50.2ZM71.2 50.2A2.3 2.3 0 0 1 68.6 53.3A2.2 2.2 0 0 1 64.8 53A2.4 2.4 0 0 1 62.6 49.5A2.4 2.4 0 0 1 63.8 45.5
          A2.2 2.2 0 0 1 67.3 44A2.3 2.3 0 0 1 70.6 46.1A2.4 2.4 0 0 1 71.2 50.2Z
        fill: leaf
        stroke: night

  city-fountain:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[6, 33, 94, 27]], fill: self|tint 58, stroke: night}
      - {path: "M4 33 8 28H98L102 33Z", fill: self|shade 45, stroke: night}
      - {rectangles: [[29, 23, 48, 37]], fill: self|tint 88, stroke: night}
      - {path: "M26 23 53 11 80 23Z", fill: self|tint 88, stroke: night}
      - {circles: [[53, 18.3, 2.2]], fill: gold, stroke: night}
      - {path: "M32.3 38H75", stroke: self|tint 58, line: 22, dash: [4, 3.5]}
      - path: >-
          M9.7 46V39.3A2.3 2.3 0 0 1 14.3 39.3V46ZM19.2 46V39.3A2.3 2.3 0 0 1 23.8 39.3V46ZM96.3 46V39.3A2.3 2.3 0 0 0 91.7 39.3V46Z
          M86.8 46V39.3A2.3 2.3 0 0 0 82.2 39.3V46Z
        fill: self|shade 62
        stroke: night
      - {path: "M53 33C50 22 41 27 41 38M53 33C56 22 65 27 65 38M44 42Q34 41 33 53M62 42Q72 41 73 53", stroke: night, line: 3}
      - {path: "M53 33C50 22 41 27 41 38M53 33C56 22 65 27 65 38M44 42Q34 41 33 53M62 42Q72 41 73 53", stroke: action, line: 1.6}
      - {path: "M50.5 53 51.5 43H54.5L55.5 53ZM42 39H64Q62 45 53 45T42 39Z", fill: white, stroke: night}
      - {path: "M51 39 52 33H54L55 39Z", circles: [[53, 31.5, 2.4]], fill: gold, stroke: night}
      - {path: "M27 54H79L77 60H29Z", rectangles: [[25, 52, 56, 2.6, 1.3]], fill: white, stroke: night}
      - path: >-
          M5.6 60A4.8 4.8 0 0 1 8.6 52.8A5.8 5.8 0 0 1 19.4 52.8A4.8 4.8 0 0 1 22.4 60Z
          M83.6 60A4.8 4.8 0 0 1 86.6 52.8A5.8 5.8 0 0 1 97.4 52.8A4.8 4.8 0 0 1 100.4 60Z
        fill: leaf
        stroke: night

  city-halt:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[62, 28, 36, 32]], fill: self|tint 88, stroke: night}
      - {path: "M58 29 66 18H94L102 29Z", fill: coral, stroke: night}
      - {path: "M73 29V19L80 13 87 19V29Z", fill: self|tint 88, stroke: night}
      - {circles: [[80, 22.5, 4.2]], fill: white, stroke: night}
      - {path: "M80 19.7V22.5H82.3", stroke: night}
      - {path: "M67 37H95", stroke: self|shade 62, line: 7, dash: [5, 5.5]}
      - {path: "M76 60V51A4 4 0 0 1 84 51V60Z", fill: gold, stroke: night}
      - {path: "M67 51H95", stroke: self|shade 62, line: 7, dash: [5, 16]}
      - {rectangles: [[6.1, 50.3, 47.5, 4.3]], fill: self|shade 45, stroke: night}
      - {rectangles: [[40.6, 30.8, 5.4, 9.7]], fill: self|tint 58, stroke: night}
      - {path: "M28.2 38.4V36.2A2.7 2.7 0 0 1 33.6 36.2V38.4Z", rectangles: [[39, 28.7, 8.6, 2.8, 1.1]], fill: gold, stroke: night}
      - {rectangles: [[20.1, 37.9, 32.4, 13, 4.3]], fill: self|tint 88, stroke: night}
      - {path: "M27.7 38.4V50.3M37.4 38.4V50.3", stroke: gold, line: 1.5}
      - {rectangles: [[6.1, 30.8, 15.1, 19.4]], fill: coral, stroke: night}
      - {rectangles: [[3.9, 28.1, 19.4, 3.2, 1.1]], fill: self|tint 58, stroke: night}
      - {rectangles: [[9.3, 34.1, 8.6, 7.6, 1.1]], fill: gold|tint 55, stroke: night}
      - {path: "M52.5 50.3 59 58.9H50.4V50.3Z", rectangles: [[52.5, 41.6, 2.6, 4.3, 1.1]], fill: gold, stroke: night}
      - {circles: [[14.7, 53.2, 6.5], [29.8, 54.8, 4.9], [41.7, 54.8, 4.9]], fill: coral, stroke: night}
      - path: >-
          M14.7 53.2V46.7M14.7 53.2 19.3 48.6M14.7 53.2H21.2M14.7 53.2 19.3 57.8M14.7 53.2V59.7M14.7 53.2 10.1 57.8M14.7 53.2H8.2
          M14.7 53.2 10.1 48.6M29.8 54.8V50M29.8 54.8 33.3 51.4M29.8 54.8H34.7M29.8 54.8 33.3 58.3M29.8 54.8V59.7M29.8 54.8 26.4 58.3
          M29.8 54.8H25M29.8 54.8 26.4 51.4M41.7 54.8V50M41.7 54.8 45.2 51.4M41.7 54.8H46.6M41.7 54.8 45.2 58.3M41.7 54.8V59.7
          M41.7 54.8 38.3 58.3M41.7 54.8H36.9M41.7 54.8 38.3 51.4
        stroke: night
      - {circles: [[14.7, 53.2, 1.8], [29.8, 54.8, 1.4], [41.7, 54.8, 1.4]], fill: gold, stroke: night}
      - {path: "M14.7 55.1H41.7", stroke: night, line: 1.2}
      - path: >-
          M44.8 22.7A1.9 1.9 0 0 1 41.9 24.3A2.2 2.2 0 0 1 38.1 23.6A1.4 1.4 0 0 1 37.2 21.3A1.9 1.9 0 0 1 40.1 19.7A2.2 2.2 0 0 1 43.9 20.4
          A1.4 1.4 0 0 1 44.8 22.7ZM34.9 17.5A1.5 1.5 0 0 1 32.7 18.8A1.7 1.7 0 0 1 29.8 18.2A1.1 1.1 0 0 1 29.1 16.5
          A1.5 1.5 0 0 1 31.3 15.2A1.7 1.7 0 0 1 34.2 15.8A1.1 1.1 0 0 1 34.9 17.5Z
        fill: white
        stroke: night

  city-train-shed:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[5, 38, 14, 22], [87, 38, 14, 22]], fill: self|tint 58, stroke: night}
      - {path: "M3 38 7 32H19V38ZM103 38 99 32H87V38Z", fill: coral, stroke: night}
      - {path: "M7.6 46H18M98.4 46H88", stroke: self|shade 62, line: 6, dash: [3.4, 2]}
      - {path: "M18 60V29L53 13 88 29V60Z", fill: self|tint 88, stroke: night}
      - {path: "M23 36V31.5L53 18 83 31.5V36Z", fill: self|tint 30, stroke: night}
      - {path: "M33 27V36M43 22.5V36M53 18V36M63 22.5V36M73 27V36", stroke: self|tint 88}
      - {path: "M53 9 91 26.5 89.7 29.5 53 13 16.3 29.5 15 26.5Z", fill: coral, stroke: night}
      - {rectangles: [[23, 38, 60, 22]], fill: self|shade 62, stroke: night}
      - {rectangles: [[51.5, 38, 3, 22]], fill: self|tint 88, stroke: night}
      - {path: "M27 60V47Q27 41 33 41H41Q47 41 47 47V60Z", fill: gold, stroke: night}
      - {path: "M59 60V47Q59 41 65 41H73Q79 41 79 47V60Z", fill: coral, stroke: night}
      - {rectangles: [[30, 44.5, 14, 6.5, 1.5], [62, 44.5, 14, 6.5, 1.5]], fill: action|tint 50, stroke: night}
      - {circles: [[31.5, 55, 1.6], [42.5, 55, 1.6], [74.5, 55, 1.6], [63.5, 55, 1.6]], fill: white, stroke: night}

  city-viaduct:
    view: [106, 60]
    line: 0.7
    parts:
      - path: >-
          M0 60V42H106V60H100V55A7.5 7.5 0 0 0 85 55V60H80V55A7.5 7.5 0 0 0 65 55V60H60.5V55A7.5 7.5 0 0 0 45.5 55V60H41V55
          A7.5 7.5 0 0 0 26 55V60H21V55A7.5 7.5 0 0 0 6 55V60Z
        fill: self|tint 58
        stroke: night
      - {rectangles: [[0, 40.5, 106, 3]], fill: self|tint 88, stroke: night}
      - {circles: [[11, 38.2, 2.4], [27, 38.2, 2.4], [43, 38.2, 2.4], [50, 38.2, 2.4], [73, 38.2, 2.4], [80, 38.2, 2.4]], fill: night, stroke: night}
      - {circles: [[11, 38.2, 1.2], [27, 38.2, 1.2], [43, 38.2, 1.2], [50, 38.2, 1.2], [73, 38.2, 1.2], [80, 38.2, 1.2]], fill: steel, stroke: night}
      - {path: "M48 24 54 19 49 14.5M0 14.5H106M98 14.5V40", stroke: self|contrast}
      - {path: "M37 24H68C80 24 92 32 93 36Q93 38 90 38H37Z", rectangles: [[3, 24, 32.5, 14, 2]], fill: white, stroke: night}
      - {path: "M37 33.5H91L93 36H37Z", rectangles: [[3, 33.5, 32.5, 2.5]], fill: coral, stroke: night}
      - {path: "M6.5 29H34M41 29H68", stroke: action, line: 4, dash: [5, 2]}
      - {path: "M71 26.5Q79 27 85 31H71Z", fill: action, stroke: night}

  city-reservoir:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[20, 23, 66, 6]], fill: action|tint 50, stroke: night}
      - {path: "M0 60V34Q6 22 18 22L28 60ZM106 60V34Q100 22 88 22L78 60Z", fill: self|tint 58, stroke: night}
      - {path: "M16 28H90L84 60H22Z", fill: self|tint 88, stroke: night}
      - {rectangles: [[14, 26, 78, 3.4]], fill: self|shade 45, stroke: night}
      - {rectangles: [[31, 16, 9, 10], [66, 16, 9, 10]], fill: self|tint 88, stroke: night}
      - {path: "M29.5 16 35.5 10 41.5 16ZM64.5 16 70.5 10 76.5 16Z", fill: self|shade 45, stroke: night}
      - {path: "M33.8 24V20.2A1.7 1.7 0 0 1 37.2 20.2V24ZM68.8 24V20.2A1.7 1.7 0 0 1 72.2 20.2V24Z", fill: gold, stroke: night}
      - {path: "M30 56V38A5 5 0 0 1 40 38V56ZM48 56V38A5 5 0 0 1 58 38V56ZM66 56V38A5 5 0 0 1 76 38V56Z", fill: action, stroke: night}
      - {path: "M33 39V47M37 43V51M51 42V50M55 38V46M69 39V47M73 43V51", stroke: white, line: 1}
      - path: >-
          M41.2 56.1A2.4 2.4 0 0 1 37.4 57.4A3.3 3.3 0 0 1 31.8 57.2A2 2 0 0 1 28.6 55.8A1.4 1.4 0 0 1 30.2 54.1A3.1 3.1 0 0 1 35.5 53.5
          A2.9 2.9 0 0 1 40.4 54.4A1.1 1.1 0 0 1 41.2 56.1ZM59.2 56.1A2.4 2.4 0 0 1 55.4 57.4A3.3 3.3 0 0 1 49.8 57.2A2 2 0 0 1 46.6 55.8
          A1.4 1.4 0 0 1 48.2 54.1A3.1 3.1 0 0 1 53.5 53.5A2.9 2.9 0 0 1 58.4 54.4A1.1 1.1 0 0 1 59.2 56.1ZM77.2 56.1
          A2.4 2.4 0 0 1 73.4 57.4A3.3 3.3 0 0 1 67.8 57.2A2 2 0 0 1 64.6 55.8A1.4 1.4 0 0 1 66.2 54.1A3.1 3.1 0 0 1 71.5 53.5
          A2.9 2.9 0 0 1 76.4 54.4A1.1 1.1 0 0 1 77.2 56.1Z
        fill: white
        stroke: night
      - {path: "M53 7.5C55.5 11.8 58.1 14.3 58.1 17.7A5.1 5.1 0 0 1 47.9 17.7C47.9 14.3 50.5 11.8 53 7.5Z", fill: action, stroke: night}
      - {path: "M50.3 17.3Q50.3 20.2 53 20.5", stroke: white, line: 0.8}
      - path: >-
          M1.3 60A4.4 4.4 0 0 1 4 53.4A5.3 5.3 0 0 1 13.9 53.4A4.4 4.4 0 0 1 16.7 60Z
          M89.3 60A4.4 4.4 0 0 1 92 53.4A5.3 5.3 0 0 1 102 53.4A4.4 4.4 0 0 1 104.7 60Z
        fill: leaf
        stroke: night
