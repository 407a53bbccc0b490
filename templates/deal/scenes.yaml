# yaml-language-server: $schema=../../cardkit/schemas/template.schema.json
# A street scene for each colour group, 106 × 60, standing on its lower edge.
# "self" is the group's ink. A dashed line draws a row of windows.
format: 1
icons:
  skyline:
    view: [106, 60]
    parts:
      - {circles: [[82, 22, 15]], fill: self|tint 30}
      - {path: "M0 60V30H8V24H17V34H24V27H30V18H39V30H48V23H57V33H66V28H74V35H83V26H90V20H99V31H106V60Z", fill: self|shade 15}
      - {path: "M88 15a3 3 0 0 1 2-5 5 5 0 0 1 9-1 3 3 0 0 1 2 6ZM31 13a2.5 2.5 0 0 1 1-4.5 4 4 0 0 1 7.5-.5 2.5 2.5 0 0 1 1.5 5Z", fill: self|tint 75}
  cottages:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[23, 28, 4, 9], [57, 16, 4.5, 11], [74, 29, 4, 8]], fill: self|tint 58, stroke: night}
      - {rectangles: [[7, 41, 27, 19], [68, 42, 24, 18]], fill: self|tint 58, stroke: night}
      - {path: "M4 42 11 32H34V42ZM68 43V33H88L95 43Z", fill: self|shade 45, stroke: night}
      - {path: "M34 60V31L51 17 68 31V60Z", fill: self|tint 88, stroke: night}
      - {path: "M51 13 71.5 30 69 33 51 18.5 33 33 30.5 30Z", fill: self|shade 45, stroke: night}
      - {path: "M39 39H64", stroke: self|shade 62, line: 7, dash: [5, 4.5]}
      - {path: "M11 49H31M72 50H90", stroke: self|shade 62, line: 5.5, dash: [5, 7]}
      - {path: "M38 43.500H64", stroke: night, line: 1}
      - {path: "M47 60V52a4 4 0 0 1 8 0V60Z", circles: [[51, 27.5, 2.6]], fill: gold, stroke: night}
      - {path: "M98 60V48", stroke: night, line: 1.4}
      - {path: "M98 52C88 52 91 41 94 41 94 33 103 33 102 41 107 43 106 52 98 52Z", fill: leaf, stroke: night}
  terraces:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[6, 31, 22, 29], [53, 25, 23, 35]], fill: self|tint 58, stroke: night}
      - {path: "M28 60V20H33V16H37V12H44V16H48V20H53V60ZM76 60V29L88 19 100 29V60Z", fill: self|tint 88, stroke: night}
      - {path: "M5 28H28V32H5ZM53 25 56 18H73L76 25ZM88 16 102.5 28 100.5 30.5 88 20 76 30V26Z", fill: self|shade 45, stroke: night}
      - {path: "M32 27H50M32 38H50M57 32H73M57 42H73M10 38H26M10 48H26M80.5 36H97M80.5 46H97", stroke: self|shade 62, line: 6, dash: [3.6, 3]}
      - {path: "M30.5 31H50.500M30.5 42H50.500M79 40H98M79 50H98", stroke: night, line: 1.1}
      - {path: "M37 60V51a3.5 3.5 0 0 1 7 0V60ZM61 60V50H68V60Z", circles: [[40.5, 18.5, 2], [88, 27, 2]], fill: gold, stroke: night}
  shops:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[6, 29, 28, 31], [73, 26, 27, 34]], fill: self|tint 58, stroke: night}
      - {path: "M34 60V20H44Q53.5 8 63 20H73V60Z", fill: self|tint 88, stroke: night}
      - {rectangles: [[5, 26, 29, 3.5], [73, 23, 28, 3.5], [33, 21, 41, 2]], fill: self|shade 45, stroke: night}
      - {path: "M10 35H31M77 33H98", stroke: self|shade 62, line: 5.5, dash: [4, 4]}
      - {path: "M39 30H70", stroke: self|shade 62, line: 7, dash: [4.4, 3.8]}
      - {rectangles: [[38, 45, 18, 11], [60, 45, 9, 15], [10, 48, 20, 8], [77, 47, 19, 9]], circles: [[53.5, 17.6, 1.8]], fill: gold, stroke: night}
      - {path: "M36 38H71L74 46H33ZM8 42H32L33 48H5ZM75 41H98L101 47H74Z", fill: white}
      - {path: "M36 42H72", stroke: self|shade 25, line: 8, dash: [3.9, 3.9]}
      - {path: "M8 45H32M75 44H99", stroke: self|shade 45, line: 6, dash: [3.3, 3.3]}
      - {path: "M36 38H71L74 46H33ZM8 42H32L33 48H5ZM75 41H98L101 47H74Z", stroke: night}
  boulevard:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[15, 33, 76, 27]], fill: self|tint 58, stroke: night}
      - {path: "M14 33 18 25H88L92 33Z", fill: self|shade 45, stroke: night}
      - {rectangles: [[41, 26, 24, 34]], fill: self|tint 88, stroke: night}
      - {path: "M53 11V5", stroke: night, line: 1}
      - {path: "M42 25C42 6 64 6 64 25Z", fill: self|shade 45, stroke: night}
      - {rectangles: [[39.5, 24, 27, 2.6]], circles: [[53, 18.5, 2.6], [53, 10, 1.5], [24, 29, 1.5], [34, 29, 1.5], [72, 29, 1.5], [82, 29, 1.5]], fill: gold, stroke: night}
      - {path: "M19 40H39M19 50H39M69 40H89M69 50H89", stroke: self|shade 62, line: 6, dash: [3.6, 3.6]}
      - {path: "M44.5 33H63M44.5 43H63", stroke: self|shade 62, line: 6.5, dash: [3.6, 3.1]}
      - {path: "M48.5 60V54a4.5 4.5 0 0 1 9 0V60Z", fill: gold, stroke: night}
      - {path: "M9 60V48M97 60V48", stroke: night, line: 1.4}
      - {circles: [[9, 44, 7.5], [97, 44, 7.5]], fill: leaf, stroke: night}
  offices:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[5, 37, 25, 23], [58, 25, 21, 35]], fill: self|tint 58, stroke: night}
      - {path: "M45 9V3", stroke: night, line: 1}
      - {path: "M31 60V20H35V13H40V9H50V13H55V20H59V60ZM79 60V36L101 27V60Z", fill: self|tint 88, stroke: night}
      - {path: "M37 24V50M42.3 17V50M47.7 17V50M53 24V50", stroke: self|shade 62, line: 2.8, dash: [4, 1.5]}
      - {path: "M62 31H76M62 37H76M62 43H76M62 49H76M9 43H28M9 49H28", stroke: self|shade 62, line: 3, dash: [3.6, 1.4]}
      - {path: "M82 40H98M82 45H98M82 50H98", stroke: self|shade 62, line: 2.4, dash: [16, 1]}
      - {rectangles: [[59, 22, 21, 3], [4, 34, 27, 3]], fill: self|shade 45, stroke: night}
      - {rectangles: [[39, 53, 12, 7]], fill: gold, stroke: night}
  palace:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M53 14V4", stroke: night}
      - {path: "M53 4H61L59 6.5 61 9H53Z", fill: coral, stroke: night}
      - {path: "M43 26C43 8 63 8 63 26Z", fill: self|shade 45, stroke: night}
      - {rectangles: [[16, 35, 74, 25]], fill: self|tint 58, stroke: night}
      - {rectangles: [[5, 32, 15, 28], [86, 32, 15, 28], [37, 31, 32, 29]], fill: self|tint 88, stroke: night}
      - {path: "M4 32 8 25H17L21 32ZM85 32 89 25H98L102 32ZM20 32H37V35H20ZM69 32H86V35H69Z", fill: self|shade 45, stroke: night}
      - {path: "M34 31.5 53 21 72 31.500Z", fill: self|tint 88, stroke: night}
      - {path: "M40.5 42H67", stroke: self|shade 62, line: 16, dash: [3.4, 2]}
      - {path: "M22.5 41H36M22.5 51H36M71.5 41H85M71.5 51H85M8 39H18M8 50H18M89 39H99M89 50H99", stroke: self|shade 62, line: 6, dash: [3, 2.6]}
      - {path: "M35 53H71V56H35ZM32 56H74V60H32Z", fill: self|tint 88, stroke: night}
      - {circles: [[53, 27.4, 2]], fill: gold, stroke: night}
  clock-tower:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M53 6V2", stroke: night}
      - {path: "M47.5 13C47.5 3 58.5 3 58.5 13Z", fill: gold, stroke: night}
      - {rectangles: [[45, 13, 16, 20]], fill: self|tint 88, stroke: night}
      - {rectangles: [[43.5, 12, 19, 2]], fill: self|shade 45, stroke: night}
      - {circles: [[53, 21, 5.2]], fill: white, stroke: night}
      - {path: "M53 17.500V21L55.5 22.5", stroke: night}
      - {rectangles: [[7, 37, 92, 23]], fill: self|tint 58, stroke: night}
      - {path: "M5 37 10 31H96L101 37Z", fill: self|shade 45, stroke: night}
      - {path: "M39 60V36L53 28 67 36V60Z", fill: self|tint 88, stroke: night}
      - {path: "M37 36.500H69", stroke: night, line: 1.2}
      - {path: "M11 43H37M11 53H37M71 43H97M71 53H97", stroke: self|shade 62, line: 6, dash: [3.6, 3.2]}
      - {path: "M43.5 42.500H64", stroke: self|shade 62, line: 6.5, dash: [4, 3.5]}
      - {path: "M48 60V54a5 5 0 0 1 10 0V60Z", fill: gold, stroke: night}
  gate:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M86 60V15L96 9V60ZM96 60V22H104V60ZM3 60V27H16V60Z", fill: self|tint 58, stroke: night}
      - {path: "M89.3 18V52M92.7 16V52M100 26V52M7.5 31V52M11.5 31V52", stroke: self|shade 62, line: 1.8, dash: [2.5, 1.5]}
      - {path: "M42 28V19L53 12.5 64 19V28Z", fill: self|tint 88, stroke: night}
      - {rectangles: [[19, 29, 68, 31]], fill: self|tint 88, stroke: night}
      - {rectangles: [[17, 26.5, 72, 3.6], [40, 19, 26, 1.8]], fill: self|tint 58, stroke: night}
      - {path: "M47 60V42a6 6 0 0 1 12 0V60ZM27 60V44a5.5 5.5 0 0 1 11 0V60ZM68 60V44a5.5 5.5 0 0 1 11 0V60Z", fill: self|shade 45, stroke: night}
      - {rectangles: [[21.3, 32, 3, 28], [41, 32, 3, 28], [62, 32, 3, 28], [81.7, 32, 3, 28]], fill: self|tint 58, stroke: night}
      - {circles: [[53, 10.5, 2.2], [22.8, 24, 2.2], [83.2, 24, 2.2], [33, 24, 2.2], [73, 24, 2.2]], rectangles: [[47, 22, 12, 3]], fill: gold, stroke: night}
  station:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[5, 33, 20, 27], [81, 33, 20, 27]], fill: self|tint 58, stroke: night}
      - {path: "M3 33 8 26H22L27 33ZM79 33 84 26H98L103 33Z", fill: coral, stroke: night}
      - {path: "M9.5 41H22M9.5 51H22M85.5 41H98M85.5 51H98", stroke: self|shade 62, line: 6, dash: [3.8, 3.4]}
      - {path: "M24 60V37C28 4 78 4 82 37V60Z", fill: self|tint 88, stroke: night}
      - {path: "M29 60V38C33 11 73 11 77 38V60Z", fill: self|tint 40, stroke: night}
      - {path: "M29 38H77M53 38 35 25M53 38 44 19M53 38 62 19M53 38 71 25", stroke: self|tint 88}
      - {circles: [[53, 13, 5]], fill: white, stroke: night}
      - {path: "M53 9.800V13H55.6", stroke: night}
      - {rectangles: [[42, 31, 22, 24, 3]], fill: coral, stroke: night}
      - {rectangles: [[50, 25.5, 6, 11], [48.5, 24, 9, 2.6]], circles: [[53, 44, 9]], fill: self|shade 45, stroke: night}
      - {circles: [[53, 44, 3.4], [44.5, 52, 1.6], [61.5, 52, 1.6]], fill: gold, stroke: night}
      - {path: "M42 55H64L68 60H38Z", fill: gold, stroke: night}
  power-station:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M30 42 31.5 16H36.500L38 42ZM42 42 43.5 23H48.500L50 42Z", fill: self|tint 88, stroke: night}
      - {path: "M31.3 20H36.700L37 24H31ZM43.2 27H48.800L49 31H43Z", fill: coral, stroke: night}
      - {path: "M7 60V43L20 35V43L33 35V43L46 35V43L59 35V60Z", fill: self|tint 58, stroke: night}
      - {path: "M11 50H57", stroke: self|shade 62, line: 6, dash: [5, 2.8]}
      - {path: "M76 60 83 16 85 11 87 16 94 60M74 21H96M71 30H99M82 21 89 30 79.5 40 92 50 76 60M88 21 81 30 90.5 40 78 50 94 60", stroke: night, line: 1.1}
      - {path: "M74 21Q68 32 59 36M96 21Q101 26 106 26M99 30Q103 34 106 34", stroke: night, line: 0.5}
      - {path: "M64 7 54 21H60L57 32 69 17H62.500Z", fill: gold, stroke: night}
  waterworks:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M5 60V38H62V60H56V49a5.5 5.5 0 0 0-11 0V60H39V49a5.5 5.5 0 0 0-11 0V60H22V49a5.5 5.5 0 0 0-11 0V60Z", fill: self|tint 88, stroke: night}
      - {rectangles: [[3, 35, 62, 3.5]], fill: self|shade 45, stroke: night}
      - {path: "M66 60 70 32H88L92 60Z", fill: self|tint 58, stroke: night}
      - {path: "M65 18H93V29L88 34H70L65 29Z", fill: self|tint 88, stroke: night}
      - {path: "M63 18C68 7 90 7 95 18Z", fill: self|shade 45, stroke: night}
      - {path: "M68.5 24H91", stroke: self|shade 62, line: 5, dash: [3, 3]}
      - {path: "M75 60V50a4 4 0 0 1 8 0V60Z", circles: [[79, 8.5, 1.7], [79, 39.5, 2]], fill: gold, stroke: night}
      - {path: "M45 11C48 17 52 20 52 24.500a7 7 0 0 1-14 0C38 20 42 17 45 11Z", fill: action, stroke: night}
      - {path: "M41.5 24Q41.5 28 45 28.5", stroke: white, line: 1}
