# yaml-language-server: $schema=../../cardkit/schemas/template.schema.json
# An emblem for each action, on a 100 × 100 grid. "self" is the card's own ink.
format: 1
icons:
  magnet:
    line: 2.2
    parts:
      - {path: "M13 66 33 58 44 85 24 93Z", fill: white, stroke: night}
      - {path: "M13 66 33 58 36 65.5 16 73.500Z", fill: leaf, stroke: night}
      - {path: "M87 66 67 58 56 85 76 93Z", fill: white, stroke: night}
      - {path: "M87 66 67 58 64 65.5 84 73.500Z", fill: leaf, stroke: night}
      - {rectangles: [[38.5, 61, 23, 32, 2]], fill: white, stroke: night}
      - {rectangles: [[38.5, 61, 23, 9, 2]], fill: leaf, stroke: night}
      - {path: "M44 77H56M44 84H56", stroke: night}
      - {path: "M22 48V33A28 28 0 0 1 78 33V48H60V33A10 10 0 0 0 40 33V48Z", fill: coral, stroke: night}
      - {path: "M29 29A22 22 0 0 1 46 12", stroke: white, line: 3}
      - {rectangles: [[22, 39, 18, 11, 1], [60, 39, 18, 11, 1]], fill: steel, stroke: night}
      - {path: "M14 36 5 49H11L8 60 19 46H13ZM86 36 95 49H89L92 60 81 46H87Z", fill: gold, stroke: night, line: 1.6}
  swap:
    line: 2.2
    parts:
      - {path: "M13 36 40 30 48 68 21 74Z", fill: white, stroke: night}
      - {path: "M13 36 40 30 42.3 41 15.3 47Z", fill: coral, stroke: night}
      - {path: "M60 30 87 36 79 74 52 68Z", fill: white, stroke: night}
      - {path: "M60 30 87 36 84.7 47 57.7 41Z", fill: leaf, stroke: night}
      - {path: "M23 55 38 51.700M24.6 63 39.6 59.700M62 51.7 77 55M60.4 59.7 75.4 63", stroke: night}
      - {path: "M24 26C31 6 56 2 68 14L73 9 77 29 56 26 61 21C52 13 36 15 24 26Z", fill: gold, stroke: night}
      - {path: "M76 77C69 97 44 101 32 89L27 94 23 76 44 77 39 82C48 90 64 88 76 77Z", fill: gold, stroke: night}
  bandit:
    line: 2.2
    parts:
      - {path: "M17 88Q22 74 38 72H62Q78 74 83 88Q50 104 17 88Z", fill: white, stroke: night}
      - {path: "M24 80H76M21 88H79", stroke: night, line: 3.6}
      - {circles: [[23, 54, 5], [77, 54, 5]], fill: skin, stroke: night}
      - {path: "M25 36H75V55C75 88 25 88 25 55Z", fill: skin, stroke: night}
      - {path: "M74 47 91 39 88 49 93 58Z", fill: night}
      - {path: "M23 44Q36 39 50 44 64 39 77 44V56Q63 63 50 55 37 63 23 56Z", fill: night}
      - {path: "M31 49Q38 45 45 51 37 57 31 49ZM69 49Q62 45 55 51 63 57 69 49Z", fill: white}
      - {circles: [[41, 50.5, 2.3], [65, 50, 2.3]], fill: night}
      - {path: "M41 68Q53 74 62 64", stroke: night}
      - {path: "M28 33 33 10Q35 5 41 7L50 10 59 7Q65 5 67 10L72 33Z", fill: slate, stroke: night}
      - {path: "M30 24H70L72 33H28Z", fill: coral, stroke: night}
      - {path: "M9 36Q50 25 91 36 88 42 76 40 50 36 24 40 12 42 9 36Z", fill: slate, stroke: night}
  halt:
    line: 2.2
    parts:
      - {path: "M32 7H68L93 32V68L68 93H32L7 68V32Z", fill: white, stroke: night}
      - {path: "M34.5 13H65.500L87 34.500V65.500L65.5 87H34.500L13 65.500V34.500Z", fill: red}
      - path: >-
          M36 55V30a4.25 4.25 0 0 1 8.5 0V24a4.25 4.25 0 0 1 8.5 0V27a4.25 4.25 0 0 1 8.5 0V35a4 4 0 0 1 8 0V62
          C69.5 75 62 81 52 81 42 81 37 76 32 68L23.5 55C21 49 27 46 31 50Z
        fill: white
        stroke: night
      - {path: "M44.5 30V47M53 27V46M61.5 35V48M36 55Q47 57 48 67", stroke: night, line: 1.8}
  briefcase:
    line: 2.2
    parts:
      - {path: "M17 24 45 12 56 40 28 50Z", fill: white, stroke: night}
      - {path: "M26 27 42 20M29 34 45 27", stroke: night, line: 1.8}
      - {path: "M54 11 85 23 76 48 45 38Z", fill: leaf, stroke: night}
      - {circles: [[66, 28, 5.5]], fill: cream, stroke: night, line: 1.6}
      - {path: "M37 42V35Q37 30 42 30H58Q63 30 63 35V42H57V36H43V42Z", fill: gold, stroke: night}
      - {rectangles: [[13, 41, 74, 45, 6]], fill: wood, stroke: night}
      - {path: "M13 47Q13 41 19 41H81Q87 41 87 47V57Q50 72 13 57Z", fill: wood|tint 25, stroke: night}
      - {rectangles: [[44, 58, 12, 13, 2]], fill: gold, stroke: night}
      - {path: "M50 63V66", stroke: night}
      - {circles: [[78, 80, 12]], fill: gold, stroke: night}
      - {path: "M78 73.5 83 80 78 86.5 73 80Z", fill: cream, stroke: night, line: 1.6}
  cake:
    line: 2.2
    parts:
      - {rectangles: [[34.5, 24, 5, 16, 1], [47.5, 20, 5, 20, 1], [60.5, 24, 5, 16, 1]], fill: white, stroke: night, line: 1.8}
      - {path: "M37 9C43 17 41 21 37 21S31 17 37 9ZM50 4C56 13 54 17 50 17S44 13 50 4ZM63 9C69 17 67 21 63 21S57 17 63 9Z", fill: gold, stroke: night, line: 1.8}
      - {rectangles: [[27, 38, 46, 22, 4]], fill: coral, stroke: night}
      - {path: "M27 42Q27 38 31 38H69Q73 38 73 42V46a5.75 5 0 0 1-11.5 0 5.75 5 0 0 1-11.5 0 5.75 5 0 0 1-11.5 0 5.75 5 0 0 1-11.5 0Z", fill: white, stroke: night}
      - {rectangles: [[17, 58, 66, 26, 4]], fill: wood, stroke: night}
      - {path: "M17 62Q17 58 21 58H79Q83 58 83 62V66a6.6 6 0 0 1-13.2 0 6.6 6 0 0 1-13.2 0 6.6 6 0 0 1-13.2 0 6.6 6 0 0 1-13.2 0 6.6 6 0 0 1-13.2 0Z", fill: white, stroke: night}
      - {circles: [[30, 78, 1.8], [43.4, 78, 1.8], [56.6, 78, 1.8], [70, 78, 1.8]], fill: gold}
      - {path: "M11 83H89Q87 90 78 90H22Q13 90 11 83Z", fill: steel, stroke: night}
      - {path: "M16 30 18 36 24 38 18 40 16 46 14 40 8 38 14 36ZM85 32 87 37 92 39 87 41 85 46 83 41 78 39 83 37Z", fill: white}
  coins:
    line: 2.2
    parts:
      - {path: "M15 59V80C15 90 47 90 47 80V59Z", fill: gold, stroke: night}
      - {path: "M15 66C15 76 47 76 47 66M15 73C15 83 47 83 47 73", stroke: night, line: 1.8}
      - {path: "M15 59C15 49 47 49 47 59S15 69 15 59Z", fill: gold|tint 55, stroke: night}
      - {path: "M52 38V80C52 90 84 90 84 80V38Z", fill: gold, stroke: night}
      - {path: "M52 45C52 55 84 55 84 45M52 52C52 62 84 62 84 52M52 59C52 69 84 69 84 59M52 66C52 76 84 76 84 66M52 73C52 83 84 83 84 73", stroke: night, line: 1.8}
      - {path: "M52 38C52 28 84 28 84 38S52 48 52 38Z", fill: gold|tint 55, stroke: night}
      - {path: "M14 46C18 29 29 18 46 14L44 6 67 14 51 31 49 24C35 27 23 34 14 46Z", fill: coral, stroke: night}
      - {path: "M80 12 82 18 88 20 82 22 80 28 78 22 72 20 78 18Z", fill: white}
  house:
    line: 2.2
    parts:
      - {rectangles: [[64, 17, 10, 22]], fill: wood, stroke: night}
      - {path: "M22 46 50 22 78 46V84H22Z", fill: cream, stroke: night}
      - {path: "M50 10 91 46 84 53 50 24 16 53 9 46Z", fill: coral, stroke: night}
      - {path: "M30 84V64a8 8 0 0 1 16 0V84Z", fill: self, stroke: night}
      - {rectangles: [[55, 57, 16, 15, 1]], circles: [[50, 42, 6]], fill: gold, stroke: night}
      - {path: "M63 57V72M55 64.500H71", stroke: night, line: 1.6}
      - {circles: [[42, 73, 1.4]], fill: gold}
      - {path: "M66 85C60 76 70 72 74 76 76 66 92 70 88 80 92 82 90 85 88 85Z", fill: leaf, stroke: night}
      - {rectangles: [[14, 84, 72, 5, 2.5]], fill: leaf, stroke: night}
  hotel:
    line: 2.2
    parts:
      - {rectangles: [[13, 47, 74, 38]], fill: sand, stroke: night}
      - {rectangles: [[10, 43, 80, 5, 1]], fill: coral, stroke: night}
      - {rectangles: [[30, 29, 40, 56]], fill: cream, stroke: night}
      - {path: "M26 30 32 21H68L74 30Z", fill: coral, stroke: night}
      - {path: "M36 39H65M36 51H65", stroke: self, line: 7.5, dash: [6.5, 4.25]}
      - {path: "M21.5 54V80M78.5 54V80", stroke: self, line: 7, dash: [6, 4]}
      - {rectangles: [[42, 68, 16, 17]], fill: gold, stroke: night}
      - {path: "M50 68V85", stroke: night, line: 1.6}
      - {path: "M36 69Q37 59 50 59T64 69Z", fill: coral, stroke: night}
      - {rectangles: [[11, 84, 78, 5, 2.5]], fill: steel, stroke: night}
      - path: >-
          M50 2 52.5 7.5 58 8 54 12 55 17.5 50 14.7 45 17.5 46 12 42 8 47.5 7.500Z
          M33 6 35 10 39.5 10.6 36.3 13.7 37 18 33 16 29 18 29.7 13.7 26.5 10.6 31 10Z
          M67 6 69 10 73.5 10.6 70.3 13.7 71 18 67 16 63 18 63.7 13.7 60.5 10.6 65 10Z
        fill: gold
        stroke: night
        line: 1.4
  start-flag:
    line: 2.2
    parts:
      - {path: "M25 14 81 18 79 54 25 50Z", fill: white}
      - path: >-
          M25 14 39 15V27L25 26ZM53 16 67 17 66.5 29 53 28ZM39 27 53 28 52.5 40 39 39Z
          M66.5 29 80.3 30 79.7 42 66 41ZM25 38 39 39V51L25 50ZM52.5 40 66 41 65.5 53 52 52Z
        fill: night
      - {path: "M25 14 81 18 79 54 25 50Z", stroke: night}
      - {rectangles: [[20, 12, 5.5, 72, 2]], fill: wood, stroke: night}
      - {circles: [[22.75, 11, 4.6]], fill: gold, stroke: night}
      - {path: "M33 66H65V57L90 73 65 89V80H33L39 73Z", fill: coral, stroke: night}
  house-key:
    line: 3
    parts:
      - {path: "M44 48 54 58 46 66 53 73 46 80 39 73 34 78 41 85 34 92 27 85 20 92 8 92 8 84Z", fill: gold, stroke: night}
      - {circles: [[64, 36, 29]], fill: gold, stroke: night}
      - {path: "M64 18 81 34H76V50H52V34H47Z", fill: cream, stroke: night}
  wild-star:
    line: 2.2
    parts:
      - {path: "M50 4 63.5 34.5 97 38 72 60.5 79 93 50 76.5 21 93 28 60.5 3 38 36.5 34.500Z", fill: gold, stroke: night}
      - {path: "M50 7V54L37.5 35.500ZM94 39 50 54 63 35.500ZM78 90 50 54 71 60.500ZM22.5 91 50 54V75.500ZM6 39 50 54 29 60Z", fill: gold|tint 50}
  crest:
    view: [100, 60]
    parts:
      - {path: "M0 60V44L9 35 18 44V60ZM21 60V26H37V60ZM40 60V16H44V10L50 0 56 10V16H60V60ZM63 60V26H79V60ZM82 60V44L91 35 100 44V60Z"}
      - {path: "M26 31V56M32 31V56M46.5 21V56M53.5 21V56M68 31V56M74 31V56M9 46V56M91 46V56", stroke: night, line: 3, dash: [4, 3]}
