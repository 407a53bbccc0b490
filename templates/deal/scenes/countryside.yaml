# yaml-language-server: $schema=../../../cardkit/schemas/template.schema.json
# The countryside set, in the view and inks of ../scenes.yaml. Its backdrop stands behind each drawing,
# its crest on the back of the cards, and its horizon on the rulebook's cover and the box.
format: 1
icons:
  countryside-backdrop:
    view: [106, 60]
    parts:
      - {circles: [[84, 22, 14]], fill: self|tint 30}
      - {path: "M0 60V36Q16 24 36 34Q52 41 68 33Q88 24 106 35V60Z", fill: self|shade 15}
      - {path: "M88 15A3 3 0 0 1 90 10A5 5 0 0 1 99 9A3 3 0 0 1 101 15ZM31 13A2.5 2.5 0 0 1 32 8.5A4 4 0 0 1 39.5 8A2.5 2.5 0 0 1 41 13Z", fill: self|tint 75}

  countryside-crest:
    view: [100, 60]
    parts:
      - {path: "M50 0 60 17H55L65 33H59L69 50H53V60H47V50H31L41 33H35L45 17H40Z", fill: self}
      - path: >-
          M15 60V50A10 10 0 0 1 7 35A10.5 10.5 0 1 1 27 35A10 10 0 0 1 19 50V60Z
          M81 60V50A10 10 0 0 1 73 35A10.5 10.5 0 1 1 93 35A10 10 0 0 1 85 50V60Z
        rectangles: [[2, 57, 96, 3, 1.5]]
        fill: self

  countryside-horizon:
    view: [180, 16]
    parts:
      - {path: "M0 16V11Q15 8 30 12T62 11Q78 7 94 12T128 11Q144 8 158 12T180 10V16Z", fill: self}
      - path: >-
          M13 0 15.6 4H14.4L17 8H13.7V12H12.3V8H9L11.6 4H10.4ZM21 3.5 22.9 6.5H22.1L24 9.5H21.5V12.5H20.5V9.5H18L19.9 6.5H19.1Z
          M58 2.2 60.3 5.8H59.3L61.6 9.4H58.6V13H57.4V9.4H54.4L56.7 5.8H55.7Z
          M104 0.8 106.9 5.2H105.5L108.4 9.6H104.8V14H103.2V9.6H99.6L102.5 5.2H101.1Z
          M111 4.4 113.1 7.6H112.1L114.2 10.8H111.6V14H110.4V10.8H107.8L109.9 7.6H108.9Z
          M166 1.4 168.7 5.6H167.5L170.2 9.8H166.7V14H165.3V9.8H161.8L164.5 5.6H163.3Z
        fill: self
      - {circles: [[38, 7.5, 3.6], [76, 4.5, 3.6], [83, 6.5, 2.6], [140, 5, 3.6]], rectangles: [[37.4, 9, 1.2, 6], [75.4, 7, 1.2, 5], [82.5, 8, 1, 4], [139.4, 7, 1.2, 5]], fill: self}

  countryside-cabin:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[12.4, 53.5, 3.1, 6.5], [89.3, 52.8, 3.5, 7.2]], fill: wood, stroke: night}
      - path: >-
          M14 23.6 20.5 34H17.9L23.8 44.4H20.5L26.4 54.8H1.7L7.5 44.4H4.2L10.1 34H7.5Z
          M91 19.4 98.2 31H95.3L101.9 42.6H98.2L104.8 54.2H77.2L83.8 42.6H80.1L86.7 31H83.8Z
        fill: leaf
        stroke: night
      - {rectangles: [[63, 16, 6, 13]], fill: steel, stroke: night}
      - path: >-
          M73.1 11.6A1.6 1.6 0 0 1 70.7 12.9A1.8 1.8 0 0 1 67.7 12.3A1.2 1.2 0 0 1 66.9 10.4A1.6 1.6 0 0 1 69.3 9.1A1.8 1.8 0 0 1 72.3 9.7
          A1.2 1.2 0 0 1 73.1 11.6Z
        fill: white
        stroke: night
      - {path: "M31 60V35L53 19 75 35V60Z", fill: self|tint 58, stroke: night}
      - {path: "M38 30H68M31 35H75M31 40H75M31 45H75M31 50H75M31 55H75", stroke: night}
      - {circles: [[31, 42.5, 2.5], [31, 47.5, 2.5], [31, 52.5, 2.5], [31, 57.4, 2.5], [75, 42.5, 2.5], [75, 47.5, 2.5], [75, 52.5, 2.5], [75, 57.4, 2.5]], fill: self|tint 88, stroke: night}
      - {path: "M53 14 82 36 79 39.5 53 20 27 39.5 24 36Z", fill: self|shade 45, stroke: night}
      - {circles: [[53, 30, 3]], rectangles: [[38, 42, 11, 18], [56, 42, 12, 10]], fill: gold, stroke: night}
      - {path: "M62 42V52M56 47H68", stroke: night}
      - {circles: [[46.5, 52, 0.8]], fill: night}

  countryside-beehives:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[25, 51, 3, 9], [76, 51, 3, 9]], fill: self|tint 58, stroke: night}
      - {rectangles: [[19, 48, 66, 3.5, 1]], fill: self|tint 88, stroke: night}
      - {path: "M24.9 48C22.6 10.1 59.4 10.1 57.1 48ZM58.8 48C57.2 21.6 82.8 21.6 81.2 48Z", fill: gold, stroke: night}
      - {path: "M24.9 42.2H57.1M25.7 36.5H56.3M27.4 30.8H54.6M31.1 25H50.9M58.8 44H81.2M59.4 40H80.6M60.6 36H79.4M63.1 32H76.9", stroke: night}
      - {path: "M37.5 48V43.4A3.4 3.4 0 0 1 44.5 43.4V48ZM67.6 48V44.8A2.4 2.4 0 0 1 72.4 44.8V48Z", fill: self|shade 62, stroke: night}
      - path: >-
          M59.4 14.1A1.8 2.5 170 0 1 62.8 13.5A1.8 2.5 170 0 1 59.4 14.1ZM62.4 13.5A1.8 2.5 170 0 1 65.9 12.9A1.8 2.5 170 0 1 62.4 13.5Z
          M10.8 30.4A1.6 2.3 10 0 1 13.9 30.9A1.6 2.3 10 0 1 10.8 30.4ZM13.6 30.8A1.6 2.3 10 0 1 16.7 31.4A1.6 2.3 10 0 1 13.6 30.8Z
          M94.1 26.5A1.8 2.5 0 0 0 90.6 26.5A1.8 2.5 0 0 0 94.1 26.5ZM91 26.5A1.8 2.5 0 0 0 87.5 26.5A1.8 2.5 0 0 0 91 26.5Z
        fill: white
        stroke: night
      - path: >-
          M58.7 17.8A4.4 3 170 0 1 67.3 16.2A4.4 3 170 0 1 58.7 17.8ZM9.1 33.3A4 2.7 10 0 1 16.9 34.7A4 2.7 10 0 1 9.1 33.3Z
          M95.4 30A4.4 3 0 0 0 86.6 30A4.4 3 0 0 0 95.4 30Z
        fill: gold
        stroke: night
      - {path: "M60.6 15 61.5 19.7M63.1 14.2 64 19.6M11.6 31.5 10.8 35.9M13.9 31.6 13.1 36.5M93 27.6V32.4M90.5 27.2V32.8", stroke: night, line: 1.2}
      - {circles: [[65.5, 16, 0.6], [15.5, 33.9, 0.5], [88.4, 29.4, 0.6]], fill: night}
      - {path: "M58 18Q50 19 47 13M96 31Q102 34 98 41", stroke: self|tint 88, line: 0.6, dash: [1.2, 1.4]}
      - {path: "M7 60V50.9M15 60V53M90 60V53M98 60V50.2", stroke: night}
      - path: >-
          M7 58.7Q7 54.1 11.6 54.1Q11.6 58.7 7 58.7ZM15 59Q15 55.5 18.5 55.5Q18.5 59 15 59ZM90 59Q90 55.5 93.5 55.5Q93.5 59 90 59Z
          M98 58.6Q98 53.7 102.9 53.7Q102.9 58.6 98 58.6Z
        fill: leaf|tint 40
        stroke: night
      - path: >-
          M8.2 46.6A1.5 1.5 0 1 1 9 48.9A1.5 1.5 0 1 1 7 50.4A1.5 1.5 0 1 1 5 48.9A1.5 1.5 0 1 1 5.8 46.6A1.5 1.5 0 1 1 8.2 46.6Z
          M15.9 49.7A1.2 1.2 0 1 1 16.5 51.5A1.2 1.2 0 1 1 15 52.6A1.2 1.2 0 1 1 13.5 51.5A1.2 1.2 0 1 1 14.1 49.7A1.2 1.2 0 1 1 15.9 49.7Z
          M90.9 49.7A1.2 1.2 0 1 1 91.5 51.5A1.2 1.2 0 1 1 90 52.6A1.2 1.2 0 1 1 88.5 51.5A1.2 1.2 0 1 1 89.1 49.7A1.2 1.2 0 1 1 90.9 49.7Z
          M99.3 45.6A1.6 1.6 0 1 1 100.1 48.1A1.6 1.6 0 1 1 98 49.6A1.6 1.6 0 1 1 95.9 48.1A1.6 1.6 0 1 1 96.7 45.6A1.6 1.6 0 1 1 99.3 45.6Z
        fill: white
        stroke: night
      - {circles: [[7, 48.3, 1.4], [15, 51, 1.1], [90, 51, 1.1], [98, 47.4, 1.5]], fill: gold}

  countryside-pond:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M9 52V29M15 52V35M92 52V22M98 52V29M86 52V32", stroke: leaf|shade 30, line: 1.1}
      - {rectangles: [[7.4, 25, 3.2, 9, 1.6], [13.4, 31, 3.2, 8, 1.6], [90.4, 18, 3.2, 10, 1.6], [96.4, 25, 3.2, 9, 1.6], [84.4, 28, 3.2, 8, 1.6]], fill: wood, stroke: night}
      - {path: "M11 52Q9 43 3 39Q5 47 8 52ZM94 52Q96 43 103 39Q101 47 97 52Z", fill: leaf, stroke: night}
      - {path: "M3 51.5A50 8.3 0 0 1 103 51.5A50 8.3 0 0 1 3 51.5Z", fill: action, stroke: night}
      - path: >-
          M39.5 34.8Q49.5 41.4 62.6 38.1Q59.4 33.1 61 28.2A7.6 7.6 0 0 1 75.8 29.9Q75.8 34.8 73.4 38.1Q80.8 43 75.8 51.3H49.5
          Q39.5 48 39.5 34.8Z
        fill: white
        stroke: night
      - {path: "M75.5 27.4 84.1 29.9Q81.6 33.6 75.2 32.7Z", fill: coral, stroke: night}
      - {circles: [[70.6, 27.9, 1.3]], fill: night}
      - {path: "M49.5 43Q57.7 51.3 66 43", stroke: night}
      - path: >-
          M28.1 46.4Q31.6 48.7 35 47.5A3.7 3.7 0 1 1 39.8 47.5Q41.9 51 39.6 53.3H31.6Q28.1 51 28.1 46.4Z
          M14 48Q17 50 20 49A3.2 3.2 0 1 1 24.2 49Q26 52 24 54H17Q14 52 14 48Z
        fill: gold
        stroke: night
      - {path: "M41 43.5 44.2 44.7 41 45.8ZM25.2 45.5 28 46.5 25.2 47.5Z", fill: coral, stroke: night}
      - {circles: [[38.7, 44.1, 0.7], [23.2, 46, 0.6]], fill: night}
      - {path: "M45 55.5H57M63 55H77", stroke: white}
      - {path: "M82 52.5A6 2 0 0 1 94 52.5A6 2 0 0 1 82 52.5Z", fill: leaf, stroke: night}
      - {path: "M84.5 48.5 87 49.5 88 46.5 89 49.5 91.5 48.5Q91 52.5 88 52.5T84.5 48.5Z", fill: coral|tint 50, stroke: night}

  countryside-sheep:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[3, 39, 100, 2.4], [3, 46, 100, 2.4]], fill: self|tint 88, stroke: night}
      - path: >-
          M6.3 56V36.7A1.7 1.7 0 0 1 9.7 36.7V56ZM24.3 56V36.7A1.7 1.7 0 0 1 27.7 36.7V56ZM60.3 56V36.7A1.7 1.7 0 0 1 63.7 36.7V56Z
          M78.3 56V36.7A1.7 1.7 0 0 1 81.7 36.7V56ZM96.3 56V36.7A1.7 1.7 0 0 1 99.7 36.7V56Z
        fill: self|tint 88
        stroke: night
      - {path: "M0 60V54Q53 47 106 54V60Z", fill: leaf|tint 40, stroke: night}
      - {rectangles: [[24, 46, 3.6, 12], [30.8, 46, 3.6, 12], [40.5, 46, 3.6, 12], [46.5, 46, 3.6, 12]], fill: slate, stroke: night}
      - path: >-
          M53.2 40.3A4.5 4.5 0 0 1 47.6 45.6A5.6 5.6 0 0 1 38.3 48.2A5.8 5.8 0 0 1 28.3 47.2A5 5 0 0 1 20.7 42.9A3.9 3.9 0 0 1 18 36.8
          A3.9 3.9 0 0 1 21 30.8A5.1 5.1 0 0 1 28.8 26.7A5.8 5.8 0 0 1 38.8 25.9A5.6 5.6 0 0 1 48 28.6A4.4 4.4 0 0 1 53.3 34
          A3.7 3.7 0 0 1 53.2 40.3Z
        fill: white
        stroke: night
      - {path: "M42.3 29.5A4.2 2.1 0 0 1 50.7 29.5A4.2 2.1 0 0 1 42.3 29.5ZM59.4 29.5A4.2 2.1 0 0 1 67.8 29.5A4.2 2.1 0 0 1 59.4 29.5Z", fill: skin, stroke: night}
      - {path: "M48.8 33.2A6.3 7.8 0 0 1 61.3 33.2A6.3 7.8 0 0 1 48.8 33.2Z", fill: skin, stroke: night}
      - path: >-
          M59.4 26.4A2.1 2.1 0 0 1 56.1 27.9A2.5 2.5 0 0 1 51.8 27.3A1.4 1.4 0 0 1 50.7 25.1A2.1 2.1 0 0 1 54 23.6A2.5 2.5 0 0 1 58.4 24.2
          A1.4 1.4 0 0 1 59.4 26.4Z
        fill: white
        stroke: night
      - {path: "M53.4 36.5H56.7L55 38.5Z", circles: [[52.5, 32.5, 1], [57.6, 32.5, 1]], fill: night}
      - {rectangles: [[90.8, 51.7, 2, 6.8], [86.9, 51.7, 2, 6.8], [81.4, 51.7, 2, 6.8], [78, 51.7, 2, 6.8]], fill: slate, stroke: night}
      - path: >-
          M76.3 48.5A2.5 2.5 0 0 0 79.4 51.5A3.2 3.2 0 0 0 84.7 52.9A3.3 3.3 0 0 0 90.4 52.4A2.8 2.8 0 0 0 94.7 50A2.2 2.2 0 0 0 96.2 46.5
          A2.2 2.2 0 0 0 94.5 43.1A2.9 2.9 0 0 0 90.1 40.8A3.3 3.3 0 0 0 84.4 40.3A3.1 3.1 0 0 0 79.2 41.8A2.5 2.5 0 0 0 76.2 44.9
          A2.1 2.1 0 0 0 76.3 48.5Z
        fill: white
        stroke: night
      - {path: "M82.4 42.4A2.4 1.2 0 0 0 77.7 42.4A2.4 1.2 0 0 0 82.4 42.4ZM72.7 42.4A2.4 1.2 0 0 0 68 42.4A2.4 1.2 0 0 0 72.7 42.4Z", fill: skin, stroke: night}
      - {path: "M78.8 44.5A3.6 4.4 0 0 0 71.6 44.5A3.6 4.4 0 0 0 78.8 44.5Z", fill: skin, stroke: night}
      - path: >-
          M72.8 40.6A1.2 1.2 0 0 0 74.6 41.5A1.4 1.4 0 0 0 77.1 41.1A0.8 0.8 0 0 0 77.6 39.9A1.2 1.2 0 0 0 75.8 39A1.4 1.4 0 0 0 73.3 39.4
          A0.8 0.8 0 0 0 72.8 40.6Z
        fill: white
        stroke: night
      - {path: "M76.1 46.3H74.3L75.2 47.5Z", circles: [[76.7, 44, 0.6], [73.8, 44, 0.6]], fill: night}
      - {path: "M13 59V53.4", stroke: night}
      - {path: "M13 58.2Q13 55.4 15.8 55.4Q15.8 58.2 13 58.2Z", fill: leaf|tint 40, stroke: night}
      - {path: "M13.8 50.8A0.9 0.9 0 1 1 14.2 52.2A0.9 0.9 0 1 1 13 53.1A0.9 0.9 0 1 1 11.8 52.2A0.9 0.9 0 1 1 12.2 50.8A0.9 0.9 0 1 1 13.8 50.8Z", fill: white, stroke: night}
      - {circles: [[13, 51.8, 0.9]], fill: gold}

  countryside-campsite:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[10.6, 54.2, 2.8, 5.8], [69.1, 52.2, 3.7, 7.8]], fill: wood, stroke: night}
      - path: >-
          M12 27.8 17.8 37H15.4L20.6 46.2H17.8L22.9 55.4H1.1L6.2 46.2H3.4L8.6 37H6.2Z
          M71 16.6 78.8 29H75.7L82.6 41.4H78.8L85.7 53.8H56.3L63.2 41.4H59.4L66.3 29H63.2Z
        fill: leaf
        stroke: night
      - {path: "M42 20V12", stroke: night}
      - {path: "M42 12H49L47 14 49 16H42Z", fill: coral, stroke: night}
      - {path: "M42 19 69 60H15Z", fill: self|tint 88, stroke: night}
      - {path: "M42 30 53 60H31Z", fill: self|shade 62, stroke: night}
      - {path: "M42 28Q39 46 27 53L31 60Q41 49 42 28ZM42 28Q45 46 57 53L53 60Q43 49 42 28Z", fill: coral, stroke: night}
      - {path: "M88 56C78 54 81 46 84 43Q85 46 86 46Q85 39 90 35Q90 41 94 44C97 48 97 55 88 56Z", fill: coral, stroke: night}
      - {path: "M88 55C84 54 85 50 88.5 46C92 50 93 54 88 55Z", fill: gold}
      - {path: "M80 58.2 97 54.7M80 54.7 97 58.2", stroke: night, line: 3.6}
      - {path: "M80 58.2 97 54.7M80 54.7 97 58.2", stroke: wood, line: 2.2}

  countryside-orchard:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M14.8 60Q15.7 52.8 15.2 45.6H18.8Q18.4 52.8 19.2 60ZM87.6 60Q88.6 52.4 88.1 44.8H91.9Q91.4 52.4 92.4 60Z", fill: wood, stroke: night}
      - path: >-
          M27.7 40.3A4 4 0 0 1 23.1 45.4A4.4 4.4 0 0 1 15.6 46.9A4.3 4.3 0 0 1 8.7 43.9A3.9 3.9 0 0 1 5.8 38A3.8 3.8 0 0 1 8 31.8
          A4.3 4.3 0 0 1 14.5 28.3A4.5 4.5 0 0 1 22.1 29.1A4.1 4.1 0 0 1 27.4 33.8A3.8 3.8 0 0 1 27.7 40.3ZM101.3 39.2
          A4.2 4.2 0 0 1 96.4 44.6A4.7 4.7 0 0 1 88.5 46.1A4.6 4.6 0 0 1 81.3 43A4.1 4.1 0 0 1 78.1 36.7A4 4 0 0 1 80.5 30.2
          A4.5 4.5 0 0 1 87.4 26.5A4.7 4.7 0 0 1 95.4 27.4A4.3 4.3 0 0 1 100.9 32.4A4 4 0 0 1 101.3 39.2Z
        fill: leaf
        stroke: night
      - {circles: [[10.7, 36.6, 1.7], [17, 32.1, 1.7], [23.3, 35.7, 1.7], [14.3, 42.5, 1.7], [21.5, 42, 1.7], [17, 37.5, 1.7], [83.3, 35.3, 1.8], [90, 30.6, 1.8], [96.7, 34.4, 1.8], [87.2, 41.5, 1.8], [94.8, 41, 1.8], [90, 36.2, 1.8]], fill: coral, stroke: night}
      - {path: "M49.6 60Q51 49.2 50.3 38.4H55.7Q55 49.2 56.4 60Z", fill: wood, stroke: night}
      - path: >-
          M69.1 30.4A6 6 0 0 1 62.1 38.2A6.6 6.6 0 0 1 50.9 40.3A6.5 6.5 0 0 1 40.6 35.9A5.8 5.8 0 0 1 36.2 26.9A5.7 5.7 0 0 1 39.6 17.7
          A6.4 6.4 0 0 1 49.3 12.4A6.7 6.7 0 0 1 60.7 13.6A6.1 6.1 0 0 1 68.6 20.8A5.6 5.6 0 0 1 69.1 30.4Z
        fill: leaf
        stroke: night
      - {circles: [[43.5, 24.9, 2.6], [53, 18.1, 2.6], [62.5, 23.5, 2.6], [49, 33.7, 2.6], [59.8, 33, 2.6], [53, 26.2, 2.6]], fill: coral, stroke: night}
      - {path: "M63 59 59 36M69 59 65 36M62.2 54H68M61.3 49H67.2M60.4 44H66.4M59.6 39.5H65.5", stroke: night, line: 2.3}
      - {path: "M63 59 59 36M69 59 65 36M62.2 54H68M61.3 49H67.2M60.4 44H66.4M59.6 39.5H65.5", stroke: self|tint 88, line: 0.9}
      - {circles: [[34, 51, 2.2], [42, 51, 2.2], [38, 50, 2.2]], fill: coral, stroke: night}
      - {path: "M30 52H46L44 60H32Z", fill: gold|tint 55, stroke: night}
      - {path: "M31 56H45M35.5 52V60M40.5 52V60", stroke: night}

  countryside-toadstools:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M4 60 3 49 7 55 9 46 11 60ZM94 60 96 44 99 54 103 48 102 60Z", fill: leaf, stroke: night}
      - {path: "M37.6 34.4Q37.6 48.8 34.4 60H53.6Q50.4 48.8 50.4 34.4Z", fill: cream, stroke: night}
      - {path: "M18.4 34.4C20 5.6 68 5.6 69.6 34.4Q44 40.8 18.4 34.4Z", fill: coral, stroke: night}
      - {circles: [[30.4, 28, 3.5], [44, 20, 3.8], [57.6, 27.2, 3.2], [45.6, 31.2, 2.4]], fill: white}
      - {path: "M15.2 48.8Q15.2 55.1 13.8 60H22.2Q20.8 55.1 20.8 48.8Z", fill: cream, stroke: night}
      - {path: "M6.8 48.8C7.5 36.2 28.5 36.2 29.2 48.8Q18 51.6 6.8 48.8Z", fill: coral, stroke: night}
      - {circles: [[12.1, 46, 1.5], [18, 42.5, 1.7], [23.9, 45.6, 1.4], [18.7, 47.4, 1]], fill: white}
      - {path: "M40.5 60V52.5A3.5 3.5 0 0 1 47.5 52.5V60Z", circles: [[44, 43.5, 2]], fill: gold, stroke: night}
      - {path: "M90 48 88 41M92 48 94.5 41.5", stroke: night}
      - {path: "M62 60Q66 56 72 56H85L87 49A3.4 3.4 0 0 1 94 50Q94 60 87 60Z", circles: [[88, 40.5, 1.2], [94.7, 41, 1.2]], fill: self|tint 88, stroke: night}
      - {circles: [[77, 49, 8.7]], fill: gold, stroke: night}
      - {path: "M77 49A1.5 1.5 0 0 1 80 49A3.5 3.5 0 0 1 73 49A5 5 0 0 1 83 49Q83 56 75 57.4", stroke: night}
      - {circles: [[91.3, 50.5, 0.6]], fill: night}

  countryside-greenhouse:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M27 60V33L53 16 79 33V60Z", fill: self|tint 88, stroke: night}
      - {path: "M27 33H79M27 43H79M36 27V60M70 27V60M45 21.3V33M61 21.3V33M53 16V33", stroke: night}
      - path: >-
          M40.3 47.5A2.8 2.8 0 0 1 37 50.9A2.6 2.6 0 0 1 32.7 49.4A2.9 2.9 0 0 1 31.7 44.5A2.8 2.8 0 0 1 35 41.1A2.6 2.6 0 0 1 39.3 42.6
          A2.9 2.9 0 0 1 40.3 47.5ZM74.3 47.5A2.8 2.8 0 0 1 71 50.9A2.6 2.6 0 0 1 66.7 49.4A2.9 2.9 0 0 1 65.7 44.5A2.8 2.8 0 0 1 69 41.1
          A2.6 2.6 0 0 1 73.3 42.6A2.9 2.9 0 0 1 74.3 47.5Z
        fill: leaf
        stroke: night
      - {circles: [[34, 44.5, 1.2], [38, 47.5, 1.2], [72, 44.5, 1.2], [68, 47.5, 1.2]], fill: coral, stroke: night}
      - {rectangles: [[26, 52, 54, 8]], fill: self|tint 58, stroke: night}
      - {path: "M46 60V43A7 7 0 0 1 60 43V60Z", fill: action|tint 50, stroke: night}
      - {path: "M53 36V60M46 48H60", stroke: night}
      - {path: "M53 12.5 82 31.5 80.5 34 53 16.3 25.5 34 24 31.5Z", fill: self|shade 45, stroke: night}
      - {circles: [[53, 11, 2]], fill: gold, stroke: night}
      - {path: "M8 60V46M19 60V42.5M87 60V42.5M98 60V46", stroke: leaf|shade 30, line: 1.1}
      - path: >-
          M8 60Q2 57 2.5 49Q7 53 8 60ZM8 60Q14 57 13.5 49Q9 53 8 60ZM19 60Q11.5 56.2 12.1 46.2Q17.8 51.2 19 60Z
          M19 60Q26.5 56.2 25.9 46.2Q20.2 51.2 19 60ZM87 60Q79.5 56.2 80.1 46.2Q85.8 51.2 87 60ZM87 60Q94.5 56.2 93.9 46.2Q88.2 51.2 87 60Z
          M98 60Q92 57 92.5 49Q97 53 98 60ZM98 60Q104 57 103.5 49Q99 53 98 60Z
        fill: leaf
        stroke: night
      - path: >-
          M4 38 6.2 40.5 8 37.5 9.8 40.5 12 38Q13 46.5 8 46.5T4 38ZM14 32.5 16.8 35.6 19 31.9 21.2 35.6 24 32.5Q25.2 43.1 19 43.1T14 32.5Z
          M82 32.5 84.8 35.6 87 31.9 89.2 35.6 92 32.5Q93.2 43.1 87 43.1T82 32.5Z
          M94 38 96.2 40.5 98 37.5 99.8 40.5 102 38Q103 46.5 98 46.5T94 38Z
        fill: gold
        stroke: night

  countryside-scarecrow:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[51.5, 44, 3, 16]], fill: wood, stroke: night}
      - {path: "M33 30 26 28 29 31.5 25 33 29 34.5 27 38 33 36ZM73 30 80 28 77 31.5 81 33 77 34.5 79 38 73 36Z", fill: gold, stroke: night}
      - {path: "M44 47 43 54 47 51 49 55 53 51 57 55 59 51 63 54 62 47Z", fill: gold, stroke: night}
      - {path: "M32 29H74V37H61L63 49H43L45 37H32Z", fill: action, stroke: night}
      - {circles: [[55.5, 36, 0.9], [55.5, 40.5, 0.9]], rectangles: [[47, 41, 5, 5]], fill: self|tint 88, stroke: night}
      - {circles: [[53, 22.5, 7]], fill: cream, stroke: night}
      - {path: "M47 28H59L53 33Z", fill: coral, stroke: night}
      - {circles: [[50.3, 22, 0.8], [55.7, 22, 0.8]], fill: night}
      - {path: "M49.5 25Q53 28 56.5 25", stroke: night}
      - {path: "M46 17 48 9H58L60 17ZM40 17.3A13 2 0 0 1 66 17.3A13 2 0 0 1 40 17.3Z", fill: self|shade 45, stroke: night}
      - {path: "M64.2 23.1 67.1 24.6Q69 25.1 70 23.1A2.1 2.1 0 0 1 73.8 24.1Q73.8 28.9 69 28.9Q65.2 28.9 64.2 23.1Z", fill: white, stroke: night}
      - {path: "M73.8 23 75.9 23.8 73.8 24.7Z", fill: gold, stroke: night}
      - {circles: [[72.2, 23.6, 0.5]], fill: night}
      - {path: "M16.6 45.1 18 39.1H21.4L20 45.1ZM82.9 47.9 84 43H86.8L85.7 47.9Z", fill: leaf, stroke: night}
      - {path: "M5.8 51.9A12.2 8.1 0 0 1 30.1 51.9A12.2 8.1 0 0 1 5.8 51.9ZM74.1 53.4A9.9 6.6 0 0 1 93.9 53.4A9.9 6.6 0 0 1 74.1 53.4Z", fill: coral, stroke: night}
      - {path: "M16 43.8Q7.2 51.9 16 60M20 43.8Q28.8 51.9 20 60M82.3 46.8Q75.2 53.4 82.3 60M85.7 46.8Q92.8 53.4 85.7 60", stroke: night}
      - {path: "M97.3 52.9 98 49.9H99.6L99 52.9ZM34.4 53.4 35 50.7H36.5L35.9 53.4Z", fill: leaf, stroke: night}
      - {path: "M92.2 56.1A5.9 3.9 0 0 1 103.8 56.1A5.9 3.9 0 0 1 92.2 56.1ZM29.6 56.4A5.4 3.6 0 0 1 40.4 56.4A5.4 3.6 0 0 1 29.6 56.4Z", fill: coral, stroke: night}
      - {path: "M97 52.2Q92.8 56.1 97 60M99 52.2Q103.2 56.1 99 60M34.1 52.8Q30.2 56.4 34.1 60M35.9 52.8Q39.8 56.4 35.9 60", stroke: night}

  countryside-fox:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M10 60 11 35H14L15 60ZM96 60 95 35H92L91 60Z", fill: self|tint 88, stroke: night}
      - path: >-
          M20.6 34.7A3.8 3.8 0 0 1 16.7 40A3.6 3.6 0 0 1 10.6 40.6A3.7 3.7 0 0 1 5.9 36.2A4 4 0 0 1 5.4 29.3A3.8 3.8 0 0 1 9.3 24
          A3.6 3.6 0 0 1 15.4 23.4A3.7 3.7 0 0 1 20.1 27.8A4 4 0 0 1 20.6 34.7Z
        fill: gold
        stroke: night
      - path: >-
          M101.1 30.6A4.8 4.8 0 0 1 97 37.6A3.8 3.8 0 0 1 90.5 38.5A4.5 4.5 0 0 1 85.5 32.6A5.3 5.3 0 0 1 84.9 23.4A4.8 4.8 0 0 1 89 16.4
          A3.8 3.8 0 0 1 95.5 15.5A4.5 4.5 0 0 1 100.5 21.4A5.3 5.3 0 0 1 101.1 30.6Z
        fill: gold
        stroke: night
      - {path: "M56 60C80 60 86 44 78 31C66 35 72 50 56 50Z", fill: coral, stroke: night}
      - {path: "M78 31Q82 38 81.3 44L77.5 41.5 75.5 45 73.5 41 69.5 42.5Q71 34 78 31Z", fill: white, stroke: night}
      - {path: "M35 60Q34 44 42 33H54Q63 44 62 60Z", fill: coral, stroke: night}
      - {path: "M42 35H54Q54 45 48 51Q42 45 42 35Z", fill: white, stroke: night}
      - {path: "M41.5 53H46V60H40ZM50 53H54.5L56 60H50Z", fill: night, stroke: night}
      - {path: "M35 10 44 17H52L61 10 62 24 65 28 48 38 31 28 34 24Z", fill: coral, stroke: night}
      - {path: "M37 14.5 41.3 18 36.8 21ZM59 14.5 54.7 18 59.2 21Z", fill: night}
      - {path: "M31 28Q42 25 48 36.5Q54 25 65 28Q58 37 48 38Q38 37 31 28Z", fill: white, stroke: night}
      - {circles: [[42.5, 26, 1.2], [53.5, 26, 1.2], [48, 36.3, 1.9]], fill: night}
      - {path: "M23.6 54.2Q23.6 57.5 22.8 60H27.2Q26.4 57.5 26.4 54.2Z", fill: cream, stroke: night}
      - {path: "M19.2 54.2C19.6 47.8 30.4 47.8 30.8 54.2Q25 55.7 19.2 54.2Z", fill: coral, stroke: night}
      - {circles: [[21.9, 52.8, 0.8], [25, 51, 0.9], [28.1, 52.6, 0.7], [25.4, 53.5, 0.5]], fill: white}

  countryside-tractor:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[5, 35, 13, 9, 1.5], [18, 35, 13, 9, 1.5], [11, 26, 14, 9, 1.5]], fill: gold, stroke: night}
      - {path: "M11.5 35V44M24.5 35V44M18 26V35M33 50H42", stroke: night}
      - {rectangles: [[3, 44, 31, 8]], fill: self|tint 88, stroke: night}
      - {circles: [[18, 54.5, 5.2]], fill: night, stroke: night}
      - {circles: [[18, 54.5, 2.6]], fill: steel, stroke: night}
      - {rectangles: [[80, 21, 3, 15]], fill: steel, stroke: night}
      - path: >-
          M89.1 15.6A1.6 1.6 0 0 1 86.7 16.9A1.8 1.8 0 0 1 83.7 16.3A1.2 1.2 0 0 1 82.9 14.4A1.6 1.6 0 0 1 85.3 13.1A1.8 1.8 0 0 1 88.3 13.7
          A1.2 1.2 0 0 1 89.1 15.6Z
        fill: white
        stroke: night
      - {path: "M45 50V20H65L68 34H88Q93 34 93 39V50Z", fill: leaf, stroke: night}
      - {path: "M48.5 23.5H62L64.3 35H48.5Z", fill: action|tint 50, stroke: night}
      - {rectangles: [[42, 17, 26, 3.5, 1.5]], fill: self|tint 88, stroke: night}
      - {path: "M76 39V46M80 39V46M84 39V46", stroke: night, line: 1}
      - {circles: [[91, 39, 1.8]], fill: gold, stroke: night}
      - {circles: [[53, 47, 12.5], [86, 52, 7.6]], fill: night, stroke: night}
      - {circles: [[53, 47, 7.5], [86, 52, 4.2]], fill: gold, stroke: night}
      - {path: "M53 45V39.5M54.4 45.6 58.3 41.7M55 47H60.5M54.4 48.4 58.3 52.3M53 49V54.5M51.6 48.4 47.7 52.3M51 47H45.5M51.6 45.6 47.7 41.7", stroke: night}
      - {circles: [[53, 47, 2.4], [86, 52, 1.4]], fill: coral, stroke: night}

  countryside-barn:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[74, 23, 17, 37]], fill: self|tint 58, stroke: night}
      - {path: "M73 23A9.5 9.5 0 0 1 92 23Z", fill: self|shade 45, stroke: night}
      - {path: "M74 32H91M74 41H91M74 50H91", stroke: night}
      - {path: "M26 60V35L33 22 50 14 67 22 74 35V60Z", fill: self|tint 88, stroke: night}
      - {path: "M50 10 69.5 19.5 78 35.5 75 37 67 22.5 50 14.5 33 22.5 25 37 22 35.5 30.5 19.5Z", fill: self|shade 45, stroke: night}
      - {rectangles: [[37, 39, 26, 21]], fill: self|shade 20, stroke: night}
      - {path: "M38 40 50 59 62 40M38 59 50 40 62 59M50 40V59M38 40H62V59H38Z", stroke: white, line: 1.3}
      - {path: "M45.5 33V26.5A4.5 4.5 0 0 1 54.5 26.5V33Z", fill: gold, stroke: night}
      - {path: "M50 22V33", stroke: night}
      - path: >-
          M4.5 60V47.5A1.5 1.5 0 0 1 7.5 47.5V60ZM12.5 60V47.5A1.5 1.5 0 0 1 15.5 47.5V60ZM20.5 60V47.5A1.5 1.5 0 0 1 23.5 47.5V60Z
        rectangles: [[2, 49, 24, 2], [2, 54, 24, 2]]
        fill: white
        stroke: night
      - {circles: [[96, 53.5, 6.3]], fill: gold, stroke: night}
      - {path: "M96 53.5A1.2 1.2 0 0 1 98.4 53.5A3 3 0 0 1 92.4 53.5", stroke: night}

  countryside-hens:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[69, 48, 2.6, 12], [91, 48, 2.6, 12]], fill: wood, stroke: night}
      - {path: "M66 49V31L81 20 96 31V49Z", fill: self|tint 58, stroke: night}
      - {path: "M66 37H96M66 43H96", stroke: night}
      - {path: "M81 16 100.5 30 98.5 33 81 20.5 63.5 33 61.5 30Z", fill: self|shade 45, stroke: night}
      - {path: "M75.5 49V37.5A5.5 5.5 0 0 1 86.5 37.5V49Z", fill: self|shade 62, stroke: night}
      - {path: "M78.5 45.6A2.5 3.2 0 0 1 83.5 45.6A2.5 3.2 0 0 1 78.5 45.6Z", fill: cream, stroke: night}
      - {path: "M35 50V59H39M42 50V59H46", stroke: gold, line: 1.3}
      - path: >-
          M51.1 19.6A1.8 1.8 0 0 1 48.3 21.1A2.1 2.1 0 0 1 44.7 20.5A1.3 1.3 0 0 1 43.9 18.4A1.8 1.8 0 0 1 46.7 16.9A2.1 2.1 0 0 1 50.3 17.5
          A1.3 1.3 0 0 1 51.1 19.6ZM51.4 29.5A1.6 2.6 0 0 1 54.6 29.5A1.6 2.6 0 0 1 51.4 29.5Z
        fill: coral
        stroke: night
      - path: >-
          M19 26Q24 25 27 33Q34 38 41 33V27A6.3 6.3 0 0 1 53.6 26Q53 31 55 36C57 47 48 52 38 52C26 52 20 45 20 39Q15 37 16 33L19.5 33.5
          Q16 29 19 26Z
        fill: white
        stroke: night
      - {path: "M53.4 23.5 58.5 26 53.4 28Z", fill: gold, stroke: night}
      - {circles: [[49.5, 25, 0.9]], fill: night}
      - {path: "M29 39Q38 42 46 38Q45 47 37 47Q31 46 29 39Z", fill: self|tint 58, stroke: night}
      - {path: "M7.9 57.8V60M10.4 57.8V60M20 58V60M22.3 58V60M58 58V60M55.7 58V60", stroke: night}
      - {circles: [[9, 54, 4.2], [21, 54.5, 3.8], [57, 54.5, 3.8]], fill: gold, stroke: night}
      - {path: "M13 52.3 15.6 53.4 13.1 54.5ZM24.6 53 27 54 24.7 55ZM53.4 53 51 54 53.3 55Z", fill: coral, stroke: night}
      - {circles: [[10.9, 52.7, 0.6], [22.7, 53.4, 0.6], [55.3, 53.4, 0.6]], fill: night}

  countryside-sunflowers:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[2, 48, 102, 2.2], [2, 54, 102, 2.2]], fill: white, stroke: night}
      - path: >-
          M4.2 60V45.8A1.8 1.8 0 0 1 7.8 45.8V60ZM33.2 60V45.8A1.8 1.8 0 0 1 36.8 45.8V60ZM68.2 60V45.8A1.8 1.8 0 0 1 71.8 45.8V60Z
          M98.2 60V45.8A1.8 1.8 0 0 1 101.8 45.8V60Z
        fill: white
        stroke: night
      - {path: "M20 59.3V37.9M85 59.2V34.8", stroke: night, line: 2.5}
      - {path: "M20 59.3V37.9M85 59.2V34.8", stroke: leaf, line: 1.1}
      - path: >-
          M20 54.5Q10.8 54.5 9.9 46.2Q18.2 46.2 20 54.5ZM20 50.8Q29.2 50.8 30.1 42.5Q21.8 42.5 20 50.8Z
          M85 53.7Q95.5 53.7 96.5 44.2Q87.1 44.2 85 53.7ZM85 49.5Q74.5 49.5 73.5 40Q82.9 40 85 49.5Z
        fill: leaf
        stroke: night
      - path: >-
          M21.7 26.6A1.7 4.1 32.7 0 1 24.6 28.4A1.7 4.1 65.5 0 1 26 31.5A1.7 4.1 98.2 0 1 25.5 34.9A1.7 4.1 130.9 0 1 23.3 37.5
          A1.7 4.1 163.6 0 1 20 38.5A1.7 4.1 16.4 0 1 16.7 37.5A1.7 4.1 49.1 0 1 14.5 34.9A1.7 4.1 81.8 0 1 14 31.5
          A1.7 4.1 114.5 0 1 15.4 28.4A1.7 4.1 147.3 0 1 18.3 26.6A1.7 4.1 0 0 1 21.7 26.6ZM83 21.9A2 4.7 147.3 0 0 79.8 24
          A2 4.7 114.5 0 0 78.1 27.5A2 4.7 81.8 0 0 78.7 31.4A2 4.7 49.1 0 0 81.3 34.3A2 4.7 16.4 0 0 85 35.4A2 4.7 163.6 0 0 88.7 34.3
          A2 4.7 130.9 0 0 91.3 31.4A2 4.7 98.2 0 0 91.9 27.5A2 4.7 65.5 0 0 90.2 24A2 4.7 32.7 0 0 87 21.9A2 4.7 0 0 0 83 21.9Z
        fill: gold
        stroke: night
      - {circles: [[20, 32.4, 4.6], [85, 28.5, 5.2]], fill: wood, stroke: night}
      - {circles: [[20, 32.4, 0.6], [17.8, 31.5, 0.6], [22.2, 31.5, 0.6], [20, 29.9, 0.6], [18.6, 34.5, 0.6], [21.4, 34.5, 0.6], [85, 28.5, 0.6], [87.5, 27.4, 0.6], [82.5, 27.4, 0.6], [85, 25.7, 0.6], [86.6, 30.9, 0.6], [83.4, 30.9, 0.6]], fill: gold|tint 55}
      - {path: "M52 59V29.3", stroke: night, line: 2.9}
      - {path: "M52 59V29.3", stroke: leaf, line: 1.5}
      - {path: "M52 52.3Q39.2 52.3 37.9 40.8Q49.4 40.8 52 52.3ZM52 47.2Q64.8 47.2 66.1 35.7Q54.6 35.7 52 47.2Z", fill: leaf, stroke: night}
      - path: >-
          M54.4 13.5A2.4 5.7 32.7 0 1 58.4 16.1A2.4 5.7 65.5 0 1 60.4 20.4A2.4 5.7 98.2 0 1 59.7 25.1A2.4 5.7 130.9 0 1 56.6 28.7
          A2.4 5.7 163.6 0 1 52 30A2.4 5.7 16.4 0 1 47.4 28.7A2.4 5.7 49.1 0 1 44.3 25.1A2.4 5.7 81.8 0 1 43.6 20.4
          A2.4 5.7 114.5 0 1 45.6 16.1A2.4 5.7 147.3 0 1 49.6 13.5A2.4 5.7 0 0 1 54.4 13.5Z
        fill: gold
        stroke: night
      - {circles: [[52, 21.6, 6.4]], fill: wood, stroke: night}
      - {circles: [[52, 21.6, 0.8], [48.9, 20.3, 0.8], [55.1, 20.3, 0.8], [52, 18.1, 0.8], [50.1, 24.5, 0.8], [53.9, 24.5, 0.8]], fill: gold|tint 55}

  countryside-windmill:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M0 60V56Q53 46 106 56V60Z", fill: leaf, stroke: night}
      - {path: "M39 60 43 28H63L67 60Z", fill: self|tint 88, stroke: night}
      - {path: "M41 29Q43 18 53 14Q63 18 65 29Z", fill: coral, stroke: night}
      - {path: "M49 60V52A4 4 0 0 1 57 52V60ZM51 43V39A2 2 0 0 1 55 39V43Z", fill: self|shade 45, stroke: night}
      - path: >-
          M68.6 10.4 73.5 15.4 61.5 27.4 56.5 22.5ZM68.6 41.6 63.6 46.5 51.6 34.5 56.5 29.5ZM37.4 41.6 32.5 36.6 44.5 24.6 49.5 29.5Z
          M37.4 10.4 42.4 5.5 54.4 17.5 49.5 22.5Z
        fill: white
        stroke: night
      - path: >-
          M71 12.9 59 24.9M65.5 13.5 70.5 18.4M62.5 16.5 67.5 21.4M59.6 19.4 64.5 24.4M66.1 44 54.1 32M65.5 38.5 60.6 43.5
          M62.5 35.5 57.6 40.5M59.6 32.6 54.6 37.5M35 39.1 47 27.1M40.5 38.5 35.5 33.6M43.5 35.5 38.5 30.6M46.4 32.6 41.5 27.6
          M39.9 8 51.9 20M40.5 13.5 45.4 8.5M43.5 16.5 48.4 11.5M46.4 19.4 51.4 14.5
        stroke: night
      - {path: "M53 26 69.3 9.7M53 26 69.3 42.3M53 26 36.7 42.3M53 26 36.7 9.7", stroke: night, line: 1.2}
      - {circles: [[53, 26, 2.3]], fill: wood, stroke: night}
      - {path: "M82 57 83.5 42H92.5L94 57Z", fill: self|tint 88, stroke: night}
      - {path: "M82.5 42 88 36 93.5 42Z", fill: coral, stroke: night}
      - {path: "M81 34 95 48M95 34 81 48", stroke: night, line: 1.2}
      - {rectangles: [[13.8, 46.5, 2.3, 11.5]], fill: wood, stroke: night}
      - path: >-
          M21 43.9A3.3 3.3 0 0 1 17.3 48.3A3.2 3.2 0 0 1 11.8 47.9A3.4 3.4 0 0 1 8.7 42.9A3.4 3.4 0 0 1 10.4 37.2A3.2 3.2 0 0 1 15.5 35
          A3.3 3.3 0 0 1 20.2 38A3.5 3.5 0 0 1 21 43.9Z
        fill: leaf
        stroke: night

  countryside-vineyard:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[8, 26, 3, 34], [68, 22, 3, 38]], fill: wood|tint 45, stroke: night}
      - {path: "M17 59Q23 50 17 41T20 27Q40 17 70 24", stroke: night, line: 3}
      - {path: "M17 59Q23 50 17 41T20 27Q40 17 70 24", stroke: wood, line: 1.6}
      - path: >-
          M19.8 29.2A3.2 3.2 0 0 1 15.1 32A3.2 3.2 0 0 1 10.3 29.3A2.8 2.8 0 0 1 12 24.8A3.4 3.4 0 0 1 17.9 24.7A2.8 2.8 0 0 1 19.8 29.2Z
          M33.2 24.3A3.5 3.5 0 0 1 28.1 27.4A3.5 3.5 0 0 1 22.8 24.4A3.1 3.1 0 0 1 24.7 19.5A3.8 3.8 0 0 1 31.2 19.4A3.1 3.1 0 0 1 33.2 24.3
          ZM47.2 20.8A3.5 3.5 0 0 1 42.1 23.9A3.5 3.5 0 0 1 36.8 20.9A3.1 3.1 0 0 1 38.7 16A3.8 3.8 0 0 1 45.2 15.9A3.1 3.1 0 0 1 47.2 20.8Z
          M61.2 21.3A3.5 3.5 0 0 1 56.1 24.4A3.5 3.5 0 0 1 50.8 21.4A3.1 3.1 0 0 1 52.7 16.5A3.8 3.8 0 0 1 59.2 16.4A3.1 3.1 0 0 1 61.2 21.3
          ZM75.2 22.3A3.5 3.5 0 0 1 70.1 25.4A3.5 3.5 0 0 1 64.8 22.4A3.1 3.1 0 0 1 66.7 17.5A3.8 3.8 0 0 1 73.2 17.4
          A3.1 3.1 0 0 1 75.2 22.3Z
          M24.1 45.8A2 2 0 0 1 21.1 47.6A2.1 2.1 0 0 1 18 45.8A1.8 1.8 0 0 1 19.1 42.9A2.2 2.2 0 0 1 22.8 42.9A1.8 1.8 0 0 1 24.1 45.8Z
        fill: leaf
        stroke: night
      - {circles: [[32, 42, 3.2], [53, 43, 3.9]], fill: "#8a62c0", stroke: night}
      - {circles: [[28.9, 37, 3.2], [35.1, 37, 3.2], [49.2, 37, 3.9], [56.8, 37, 3.9]], fill: "#8a62c0", stroke: night}
      - {circles: [[25.8, 32, 3.2], [32, 32, 3.2], [38.2, 32, 3.2], [45.5, 31, 3.9], [53, 31, 3.9], [60.5, 31, 3.9]], fill: "#8a62c0", stroke: night}
      - {circles: [[28.9, 27, 3.2], [35.1, 27, 3.2], [49.2, 25, 3.9], [56.8, 25, 3.9]], fill: "#8a62c0", stroke: night}
      - {path: "M77 60Q72 47 77 34H97Q102 47 97 60Z", fill: wood|tint 45, stroke: night}
      - {path: "M83 34Q80.5 47 83 60M91 34Q93.5 47 91 60", stroke: night}
      - {rectangles: [[74.6, 38.5, 24.8, 2.6], [74.6, 53, 24.8, 2.6]], fill: steel, stroke: night}
      - {circles: [[87, 47, 2]], fill: gold, stroke: night}
      - {circles: [[40, 51.5, 2.4], [44.5, 50.5, 2.4], [49, 51, 2.4], [53.5, 51.5, 2.4]], fill: "#8a62c0", stroke: night}
      - {path: "M36 52H58L56 60H38Z", fill: wood|tint 45, stroke: night}
      - {path: "M37 56H57", stroke: night}

  countryside-cow:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M0 60V57Q53 51 106 57V60Z", fill: leaf, stroke: night}
      - {path: "M26 31Q19 33 20 45", stroke: night, line: 1.1}
      - {path: "M36 48.5A5 3.4 0 0 1 46 48.5A5 3.4 0 0 1 36 48.5Z", fill: coral|tint 50, stroke: night}
      - {path: "M25 58V36Q25 27 34 27H68V58H62V48H58V58H52.5V48H36.5V58H31V52V58Z", fill: white, stroke: night}
      - path: >-
          M34 27H47Q48 36 41 37T34 27ZM52 40Q56 34 61 39T57 46T52 40ZM25 38Q32 37 32 42T25 46Z
          M18.7 46A1.3 2.4 0 0 1 21.3 46A1.3 2.4 0 0 1 18.7 46Z
        rectangles: [[25, 56, 11.5, 2.4], [52.5, 56, 5.5, 2.4], [62, 56, 6, 2.4]]
        fill: night
        stroke: night
      - {path: "M68 43 67 48H74L73 43ZM64 20Q60 17 62 12Q64 16 67.5 17ZM78 20Q82 17 80 12Q78 16 74.5 17Z", fill: gold, stroke: night}
      - {path: "M55.2 23A4.3 2.2 0 0 1 63.8 23A4.3 2.2 0 0 1 55.2 23ZM78.2 23A4.3 2.2 0 0 1 86.8 23A4.3 2.2 0 0 1 78.2 23Z", fill: night, stroke: night}
      - {rectangles: [[62, 17, 18, 22, 7]], fill: white, stroke: night}
      - {path: "M61 37A10 6 0 0 1 81 37A10 6 0 0 1 61 37Z", fill: coral|tint 50, stroke: night}
      - {circles: [[67, 26.5, 1.1], [75, 26.5, 1.1], [67.5, 36, 1], [74.5, 36, 1]], fill: night}
      - {path: "M67.5 39.5Q71 41.5 74.5 39.5", stroke: night}
      - {path: "M88 60V48L91 44V40H97V44L100 48V60Z", rectangles: [[90, 38.5, 8, 2, 1]], fill: steel, stroke: night}
      - {path: "M88 49H100M88 56H100", stroke: night}
      - {path: "M9 60V52.3", stroke: night}
      - {path: "M9 58.9Q9 55 12.9 55Q12.9 58.9 9 58.9Z", fill: leaf|tint 40, stroke: night}
      - {path: "M10 48.7A1.3 1.3 0 1 1 10.7 50.6A1.3 1.3 0 1 1 9 51.9A1.3 1.3 0 1 1 7.3 50.6A1.3 1.3 0 1 1 8 48.7A1.3 1.3 0 1 1 10 48.7Z", fill: white, stroke: night}
      - {circles: [[9, 50.1, 1.2]], fill: gold}

  countryside-deer:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[12.4, 53.2, 3.2, 6.8], [89.2, 52.5, 3.6, 7.5]], fill: wood, stroke: night}
      - path: >-
          M14 22.2 20.8 33H18.1L24.1 43.8H20.8L26.8 54.6H1.2L7.2 43.8H3.9L9.9 33H7.2Z
          M91 18 98.5 30H95.5L102.2 42H98.5L105.2 54H76.8L83.5 42H79.8L86.5 30H83.5Z
        fill: self|tint 58
        stroke: night
      - {path: "M60 19Q54 15 54 7M56 14.5 50 12M55 11.5 58.5 8M66 19Q72 15 72 7M70 14.5 76 12M71 11.5 67.5 8", stroke: night, line: 2.5}
      - {path: "M60 19Q54 15 54 7M56 14.5 50 12M55 11.5 58.5 8M66 19Q72 15 72 7M70 14.5 76 12M71 11.5 67.5 8", stroke: cream, line: 1.1}
      - {path: "M33 37 29 32Q35 31 37 35Z", fill: white, stroke: night}
      - path: >-
          M32 60 33 49Q30 36 39 35H55L59 26H67L65 42Q64 46 62 48L61.5 60H59L57.5 49H55L54 60H51.5L51 49H43L40.5 53 41 60H38.5
          L37.5 51 34.5 60Z
        fill: wood|tint 45
        stroke: night
      - {path: "M58 22Q53 23 51 18Q56 17 59 20ZM68 22Q73 23 75 18Q70 17 67 20Z", fill: wood|tint 45, stroke: night}
      - {path: "M57.5 22Q58 17.5 63 17.5T68.5 22Q68 28 63 32Q58 28 57.5 22Z", fill: wood|tint 45, stroke: night}
      - {circles: [[60.5, 23.5, 0.8], [65.5, 23.5, 0.8], [63, 30, 1.4]], fill: night}
      - {circles: [[39, 39, 1], [44, 38.5, 1], [49, 39, 1], [41.5, 42.5, 1], [46.5, 42.5, 1]], fill: white}
      - {path: "M71.6 54.2Q71.6 57.5 70.8 60H75.2Q74.4 57.5 74.4 54.2Z", fill: cream, stroke: night}
      - {path: "M67.2 54.2C67.6 47.8 78.4 47.8 78.8 54.2Q73 55.7 67.2 54.2Z", fill: coral, stroke: night}
      - {circles: [[69.9, 52.8, 0.8], [73, 51, 0.9], [76.1, 52.6, 0.7], [73.4, 53.5, 0.5]], fill: white}

  countryside-treehouse:
    view: [106, 60]
    line: 0.7
    parts:
      - path: >-
          M82.7 28.1A4.9 4.9 0 0 1 76.2 33.5A6.5 6.5 0 0 1 65.6 37A7.4 7.4 0 0 1 52.8 38A7.2 7.2 0 0 1 40.5 36.1A6 6 0 0 1 31 31.9
          A4.3 4.3 0 0 1 26.3 26.1A3.6 3.6 0 0 1 27.3 19.9A4.9 4.9 0 0 1 33.8 14.5A6.5 6.5 0 0 1 44.4 11A7.4 7.4 0 0 1 57.2 10
          A7.2 7.2 0 0 1 69.5 11.9A6 6 0 0 1 79 16.1A4.3 4.3 0 0 1 83.7 21.9A3.6 3.6 0 0 1 82.7 28.1Z
        fill: leaf|tint 40
        stroke: night
      - {path: "M45 60Q50 52 49 38H57Q56 52 62 60Z", fill: wood, stroke: night}
      - {path: "M42 37V23L53 15 64 23V37Z", fill: self|tint 88, stroke: night}
      - {path: "M53 11.5 68 22.5 66 25 53 15.7 40 25 38 22.5Z", fill: coral, stroke: night}
      - {path: "M46 37V30A3 3 0 0 1 52 30V37Z", rectangles: [[55.5, 26, 5.5, 5.5]], fill: gold, stroke: night}
      - {rectangles: [[33, 37, 40, 2.8]], fill: wood|tint 45, stroke: night}
      - {path: "M35 40V59M41 40V59M35 44H41M35 48H41M35 52H41M35 56H41M74 35V52M82 33V52", stroke: self|tint 88, line: 1}
      - {rectangles: [[72, 52, 12, 2.2, 1]], fill: gold, stroke: night}
      - {path: "M12 60V51.6M21 60V53.7M95 60V51.6", stroke: night}
      - path: >-
          M12 58.8Q12 54.6 16.2 54.6Q16.2 58.8 12 58.8ZM21 59.1Q21 56 24.1 56Q24.1 59.1 21 59.1Z
          M95 58.8Q95 54.6 99.2 54.6Q99.2 58.8 95 58.8Z
        fill: leaf|tint 40
        stroke: night
      - path: >-
          M13.1 47.7A1.4 1.4 0 1 1 13.8 49.8A1.4 1.4 0 1 1 12 51.1A1.4 1.4 0 1 1 10.2 49.8A1.4 1.4 0 1 1 10.9 47.7A1.4 1.4 0 1 1 13.1 47.7Z
          M21.8 50.7A1.1 1.1 0 1 1 22.4 52.3A1.1 1.1 0 1 1 21 53.3A1.1 1.1 0 1 1 19.6 52.3A1.1 1.1 0 1 1 20.2 50.7A1.1 1.1 0 1 1 21.8 50.7Z
          M96.1 47.7A1.4 1.4 0 1 1 96.8 49.8A1.4 1.4 0 1 1 95 51.1A1.4 1.4 0 1 1 93.2 49.8A1.4 1.4 0 1 1 93.9 47.7A1.4 1.4 0 1 1 96.1 47.7Z
        fill: white
        stroke: night
      - {circles: [[12, 49.2, 1.3], [21, 51.9, 1], [95, 49.2, 1.3]], fill: gold}
      - {path: "M74.5 18.3 77.2 19.6Q79 20.1 79.9 18.3A2 2 0 0 1 83.5 19.2Q83.5 23.7 79 23.7Q75.4 23.7 74.5 18.3Z", fill: white, stroke: night}
      - {path: "M83.5 18.1 85.6 18.9 83.5 19.7Z", fill: gold, stroke: night}
      - {circles: [[82.1, 18.8, 0.5]], fill: night}

  countryside-bridge:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[91.6, 42.2, 2.8, 5.8]], fill: wood, stroke: night}
      - {path: "M93 15.8 98.8 25H96.5L101.6 34.2H98.8L103.9 43.4H82.1L87.2 34.2H84.4L89.5 25H87.2Z", fill: self|tint 58, stroke: night}
      - {rectangles: [[13, 34, 2.4, 12]], fill: wood, stroke: night}
      - path: >-
          M20.7 32.9A3.4 3.4 0 0 1 16.6 37A3.5 3.5 0 0 1 10.5 36.6A3.4 3.4 0 0 1 7.1 32A3.3 3.3 0 0 1 8.9 26.6A3.5 3.5 0 0 1 14.5 24.5
          A3.5 3.5 0 0 1 19.8 27.3A3.3 3.3 0 0 1 20.7 32.9Z
        fill: leaf|tint 40
        stroke: night
      - path: >-
          M20 60V53Q24.1 57 28.2 53Q32.4 57 36.5 53Q40.6 57 44.8 53Q48.9 57 53 53Q57.1 57 61.2 53Q65.4 57 69.5 53Q73.6 57 77.8 53
          Q81.9 57 86 53V60Z
        fill: action|tint 50
        stroke: night
      - {path: "M2 60V44Q53 16 104 44V60H73A20 21 0 0 0 33 60Z", fill: self|tint 88, stroke: night}
      - {path: "M1 41Q53 13 105 41V45Q53 17 1 45Z", fill: self|tint 58, stroke: night}
      - {path: "M28 60A25 26 0 0 1 78 60H73A20 21 0 0 0 33 60Z", fill: self|tint 58, stroke: night}
      - {path: "M53 34V39M43 36.2 45 40.7M63 36.2 61 40.7M35 42 38.7 45.3M71 42 67.3 45.3M29.8 50.5 34.4 52.3M76.2 50.5 71.6 52.3", stroke: night}
      - {rectangles: [[8, 47, 7, 3.4, 1], [17, 43, 7, 3.4, 1], [14, 53, 7, 3.4, 1], [91, 47, 7, 3.4, 1], [82, 43, 7, 3.4, 1], [85, 53, 7, 3.4, 1]], fill: self|tint 58, stroke: night}
      - {path: "M46 50Q49 52 52 51A3.2 3.2 0 1 1 56.2 51Q58 54 56 56H49Q46 54 46 50Z", fill: gold, stroke: night}
      - {path: "M57.2 47.5 60 48.5 57.2 49.5Z", fill: coral, stroke: night}
      - {circles: [[55.2, 48, 0.6]], fill: night}
      - {path: "M50.5 20.4 53.8 22.1Q56 22.6 57.1 20.4A2.4 2.4 0 0 1 61.5 21.5Q61.5 27 56 27Q51.6 27 50.5 20.4Z", fill: white, stroke: night}
      - {path: "M61.5 20.2 64 21.2 61.5 22.2Z", fill: gold, stroke: night}
      - {circles: [[59.7, 20.9, 0.6]], fill: night}

  countryside-mountains:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M2 60 26 27 46 60ZM60 60 82 23 104 60Z", fill: self|tint 58, stroke: night}
      - {path: "M26 27 33.3 39 29 37 26 41 23 37 17.3 39ZM82 23 90.3 37 85 35 82 39 79 35 73.7 37Z", fill: white, stroke: night}
      - {path: "M22 60 53 12 84 60Z", fill: self|tint 88, stroke: night}
      - {path: "M53 12 84 60H60L55 46 59 38Z", fill: self|tint 30, stroke: night}
      - {path: "M53 12 64.6 30 59 27.5 55 33 50 27.5 46 31 41.4 30Z", fill: white, stroke: night}
      - {path: "M53 12.5V4.9", stroke: night}
      - {path: "M53 4.9H59.6L57.8 6.8 59.6 8.7H53Z", fill: coral, stroke: night}
      - {rectangles: [[9.2, 56.5, 1.7, 3.5], [21.3, 57.2, 1.3, 2.8], [83.3, 57, 1.4, 3], [95, 56, 1.9, 4]], fill: wood, stroke: night}
      - path: >-
          M10 40.4 13.5 46H12.1L15.2 51.6H13.5L16.6 57.2H3.4L6.5 51.6H4.8L7.9 46H6.5Z
          M22 44.6 24.8 49H23.6L26.1 53.4H24.8L27.2 57.8H16.8L19.2 53.4H17.9L20.4 49H19.2Z
          M84 43.2 87 48H85.8L88.5 52.8H87L89.7 57.6H78.3L81 52.8H79.5L82.2 48H81Z
          M96 37.6 100 44H98.4L102 50.4H100L103.6 56.8H88.4L92 50.4H90L93.6 44H92Z
        fill: leaf
        stroke: night
      - {path: "M31 57.3A19 2.5 0 0 1 69 57.3A19 2.5 0 0 1 31 57.3Z", fill: action|tint 50, stroke: night}

  countryside-castle:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M53 11V3.8", stroke: night}
      - {path: "M53 3.8H59.3L57.5 5.6 59.3 7.4H53Z", fill: coral, stroke: night}
      - {rectangles: [[45, 23, 16, 20]], fill: self|tint 88, stroke: night}
      - {path: "M42.5 24 53 10 63.5 24Z", fill: coral, stroke: night}
      - {path: "M30 60V35H34V38H38V35H42V38H46.5V35H51V38H55V35H59.5V38H64V35H68V38H72V35H76V60Z", fill: self|tint 58, stroke: night}
      - path: >-
          M19 60V34L17 32V25H20.5V28H23.7V25H27.3V28H30.5V25H34V32L32 34V60Z
          M87 60V34L89 32V25H85.5V28H82.3V25H78.7V28H75.5V25H72V32L74 34V60Z
        fill: self|tint 88
        stroke: night
      - path: >-
          M23.7 43V38.3A1.8 1.8 0 0 1 27.3 38.3V43ZM23.7 54V49.3A1.8 1.8 0 0 1 27.3 49.3V54ZM37.3 50V45.7A1.7 1.7 0 0 1 40.7 45.7V50Z
          M82.3 43V38.3A1.8 1.8 0 0 0 78.7 38.3V43ZM82.3 54V49.3A1.8 1.8 0 0 0 78.7 49.3V54ZM68.7 50V45.7A1.7 1.7 0 0 0 65.3 45.7V50Z
        fill: self|shade 62
        stroke: night
      - {path: "M51 32V28A2 2 0 0 1 55 28V32Z", fill: self|shade 62, stroke: night}
      - {path: "M46 60V50A7 7 0 0 1 60 50V60Z", fill: gold, stroke: night}
      - {path: "M49.5 44V60M53 43V60M56.5 44V60M46 50H60M46 55H60", stroke: night}
      - {rectangles: [[6.9, 49, 2.2, 11], [96.9, 49, 2.2, 11]], fill: wood, stroke: night}
      - path: >-
          M13.8 46.5A3.2 3.2 0 0 1 10.2 50.7A3 3 0 0 1 5 50.3A3.2 3.2 0 0 1 2 45.6A3.3 3.3 0 0 1 3.6 40.1A3.1 3.1 0 0 1 8.5 38
          A3.1 3.1 0 0 1 13 40.9A3.3 3.3 0 0 1 13.8 46.5ZM103.8 46.5A3.2 3.2 0 0 1 100.2 50.7A3 3 0 0 1 95 50.3A3.2 3.2 0 0 1 92 45.6
          A3.3 3.3 0 0 1 93.6 40.1A3.1 3.1 0 0 1 98.5 38A3.1 3.1 0 0 1 103 40.9A3.3 3.3 0 0 1 103.8 46.5Z
        fill: leaf
        stroke: night

  countryside-steam-train:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[94.8, 55, 2.4, 5]], fill: wood, stroke: night}
      - {path: "M96 32 101 40H99L103.5 48H101L105.5 56H86.5L91 48H88.5L93 40H91Z", fill: leaf, stroke: night}
      - {path: "M30 52H42", stroke: self|contrast, line: 1.2}
      - {rectangles: [[5, 39, 29, 14, 1]], fill: wood|tint 45, stroke: night}
      - {path: "M7 39Q10 28 19.5 30Q29 28 32 39Z", fill: gold, stroke: night}
      - {path: "M5 44H34M5 48.5H34", stroke: night}
      - {circles: [[12, 55, 4.5], [27, 55, 4.5]], fill: coral, stroke: night}
      - path: >-
          M12 55V50.5M12 55 15.2 51.8M12 55H16.5M12 55 15.2 58.2M12 55V59.5M12 55 8.8 58.2M12 55H7.5M12 55 8.8 51.8M27 55V50.5
          M27 55 30.2 51.8M27 55H31.5M27 55 30.2 58.2M27 55V59.5M27 55 23.8 58.2M27 55H22.5M27 55 23.8 51.8
        stroke: night
      - {circles: [[12, 55, 1.3], [27, 55, 1.3]], fill: gold, stroke: night}
      - {rectangles: [[37.4, 49.6, 50.6, 4.6]], fill: self|shade 45, stroke: night}
      - {rectangles: [[74.2, 29, 5.8, 10.3]], fill: self|tint 58, stroke: night}
      - {path: "M61 37V34.7A2.9 2.9 0 0 1 66.7 34.7V37Z", rectangles: [[72.5, 26.7, 9.2, 3, 1.1]], fill: gold, stroke: night}
      - {rectangles: [[52.4, 36.4, 34.5, 13.8, 4.6]], fill: self|tint 88, stroke: night}
      - {path: "M60.4 37V49.6M70.8 37V49.6", stroke: gold, line: 1.6}
      - {rectangles: [[37.4, 29, 16.1, 20.7]], fill: coral, stroke: night}
      - {rectangles: [[35.1, 26.1, 20.7, 3.4, 1.1]], fill: self|tint 58, stroke: night}
      - {rectangles: [[40.9, 32.4, 9.2, 8, 1.1]], fill: gold|tint 55, stroke: night}
      - {path: "M86.8 49.6 93.8 58.9H84.5V49.6Z", rectangles: [[86.8, 40.5, 2.8, 4.6, 1.1]], fill: gold, stroke: night}
      - {circles: [[46.6, 52.8, 6.9], [62.7, 54.5, 5.2], [75.3, 54.5, 5.2]], fill: coral, stroke: night}
      - path: >-
          M46.6 52.8V45.9M46.6 52.8 51.5 47.9M46.6 52.8H53.5M46.6 52.8 51.5 57.6M46.6 52.8V59.7M46.6 52.8 41.7 57.6M46.6 52.8H39.7
          M46.6 52.8 41.7 47.9M62.7 54.5V49.3M62.7 54.5 66.4 50.8M62.7 54.5H67.9M62.7 54.5 66.4 58.1M62.7 54.5V59.7M62.7 54.5 59 58.1
          M62.7 54.5H57.5M62.7 54.5 59 50.8M75.3 54.5V49.3M75.3 54.5 79 50.8M75.3 54.5H80.5M75.3 54.5 79 58.1M75.3 54.5V59.7
          M75.3 54.5 71.7 58.1M75.3 54.5H70.2M75.3 54.5 71.7 50.8
        stroke: night
      - {circles: [[46.6, 52.8, 1.9], [62.7, 54.5, 1.4], [75.3, 54.5, 1.4]], fill: gold, stroke: night}
      - {path: "M46.6 54.8H75.3", stroke: night, line: 1.3}
      - path: >-
          M78.6 19.9A2.3 2.3 0 0 1 75.1 21.8A2.7 2.7 0 0 1 70.5 21A1.7 1.7 0 0 1 69.4 18.1A2.3 2.3 0 0 1 72.9 16.2A2.7 2.7 0 0 1 77.5 17
          A1.7 1.7 0 0 1 78.6 19.9ZM63.8 14.7A1.9 1.9 0 0 1 60.9 16.3A2.2 2.2 0 0 1 57.1 15.6A1.4 1.4 0 0 1 56.2 13.3
          A1.9 1.9 0 0 1 59.1 11.7A2.2 2.2 0 0 1 62.9 12.4A1.4 1.4 0 0 1 63.8 14.7ZM50.5 13.5A1.3 1.3 0 0 1 48.6 14.5
          A1.5 1.5 0 0 1 46.1 14.1A0.9 0.9 0 0 1 45.5 12.5A1.3 1.3 0 0 1 47.4 11.5A1.5 1.5 0 0 1 49.9 11.9A0.9 0.9 0 0 1 50.5 13.5Z
        fill: white
        stroke: night

  countryside-cable-car:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M0 60V48L15 32 38 60ZM58 60 86 30 106 52V60Z", fill: self|tint 58, stroke: night}
      - {path: "M15 32 22.4 41 18 40 15 43 12 40 6.6 41ZM86 30 95 40 90 38.5 86 42 82 38.5 76.7 40Z", fill: white, stroke: night}
      - {path: "M0 25 106 7", stroke: self|contrast, line: 1}
      - {path: "M53 16V27", stroke: night, line: 2.8}
      - {path: "M53 16V27", stroke: steel, line: 1.4}
      - {circles: [[49.5, 16.4, 2], [56.5, 15.3, 2]], fill: gold, stroke: night}
      - {rectangles: [[37, 27, 32, 25, 5]], fill: coral, stroke: night}
      - {rectangles: [[40, 24.5, 26, 3.5, 1.5]], fill: self|tint 88, stroke: night}
      - {rectangles: [[40.5, 31.5, 7, 9, 1.5], [49.5, 31.5, 7, 9, 1.5], [58.5, 31.5, 7, 9, 1.5]], fill: action|tint 50, stroke: night}
      - {path: "M38 45.5H68", stroke: white, line: 1.4}
      - {rectangles: [[8.3, 57.2, 1.3, 2.8], [78.4, 57.5, 1.2, 2.5], [95.2, 56.8, 1.6, 3.2]], fill: wood, stroke: night}
      - path: >-
          M9 44.6 11.8 49H10.7L13.1 53.4H11.8L14.2 57.8H3.8L6.2 53.4H4.9L7.3 49H6.2Z
          M79 46 81.5 50H80.5L82.8 54H81.5L83.8 58H74.2L76.5 54H75.2L77.5 50H76.5Z
          M96 41.8 99.2 47H98L100.9 52.2H99.2L102.2 57.4H89.8L92.8 52.2H91.1L94 47H92.8Z
        fill: leaf
        stroke: night

  countryside-balloon:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M0 60V55Q20 47 44 57Q76 60 84 52Q96 48 106 53V60Z", fill: leaf, stroke: night}
      - {path: "M48.1 41.1 49.3 48.5M57.9 41.1 56.7 48.5", stroke: self|contrast}
      - {path: "M47.5 41.1C26.2 24.1 35.9 5.8 53 5.8S79.8 24.1 58.5 41.1Z", fill: white, stroke: night}
      - {path: "M49.3 41.1C35.9 24.1 42 5.8 53 5.8S70.1 24.1 56.7 41.1Z", fill: coral, stroke: night}
      - {path: "M51.8 41.1C46.9 24.1 48.1 5.8 53 5.8S59.1 24.1 54.2 41.1Z", fill: gold, stroke: night}
      - {rectangles: [[48.1, 47.8, 9.8, 7.3, 1.5]], fill: wood|tint 45, stroke: night}
      - {path: "M85.8 37.6 86.3 40.9M90.2 37.6 89.7 40.9", stroke: self|contrast}
      - {path: "M85.5 37.6C75.9 29.9 80.3 21.6 88 21.6S100.1 29.9 90.5 37.6Z", fill: white, stroke: night}
      - {path: "M86.3 37.6C80.3 29.9 83 21.6 88 21.6S95.7 29.9 89.7 37.6Z", fill: coral, stroke: night}
      - {path: "M87.5 37.6C85.2 29.9 85.8 21.6 88 21.6S90.8 29.9 88.5 37.6Z", fill: gold, stroke: night}
      - {rectangles: [[85.8, 40.6, 4.4, 3.3, 0.7]], fill: wood|tint 45, stroke: night}
      - path: >-
          M22.7 35.1A2.9 2.9 0 0 1 18.3 37.5A3.4 3.4 0 0 1 12.6 36.4A2.2 2.2 0 0 1 11.3 32.9A2.9 2.9 0 0 1 15.7 30.5A3.4 3.4 0 0 1 21.4 31.6
          A2.2 2.2 0 0 1 22.7 35.1Z
        fill: white
        stroke: night
      - {rectangles: [[11.4, 51, 1.2, 6], [21.5, 52, 1, 5]], fill: wood, stroke: night}
      - path: >-
          M15.2 49.7A1.7 1.7 0 0 1 13.2 52A1.7 1.7 0 0 1 10.3 51.7A1.8 1.8 0 0 1 8.7 49.1A1.8 1.8 0 0 1 9.6 46.2A1.7 1.7 0 0 1 12.3 45
          A1.7 1.7 0 0 1 14.7 46.6A1.8 1.8 0 0 1 15.2 49.7ZM24.6 50.9A1.5 1.5 0 0 1 23 52.8A1.4 1.4 0 0 1 20.6 52.6A1.5 1.5 0 0 1 19.3 50.4
          A1.5 1.5 0 0 1 20 48A1.4 1.4 0 0 1 22.2 47A1.4 1.4 0 0 1 24.3 48.3A1.5 1.5 0 0 1 24.6 50.9Z
        fill: leaf
        stroke: night

  countryside-caravan:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M14 43 10 22Q19 26 26 22Q35 26 44 22Q51 26 59 21L55 43Z", fill: white, stroke: night}
      - {path: "M26 22 27.5 43M44 22 42.5 43", stroke: night}
      - {rectangles: [[11, 42, 48, 8]], fill: wood|tint 45, stroke: night}
      - {circles: [[22, 52, 7.5], [48, 52, 7.5]], fill: coral, stroke: night}
      - path: >-
          M22 52V44.5M22 52 27.3 46.7M22 52H29.5M22 52 27.3 57.3M22 52V59.5M22 52 16.7 57.3M22 52H14.5M22 52 16.7 46.7M48 52V44.5
          M48 52 53.3 46.7M48 52H55.5M48 52 53.3 57.3M48 52V59.5M48 52 42.7 57.3M48 52H40.5M48 52 42.7 46.7
        stroke: night
      - {circles: [[22, 52, 2.1], [48, 52, 2.1]], fill: gold, stroke: night}
      - {path: "M70 37Q64 38 65 51Q69 47 70 41Z", fill: slate, stroke: night}
      - {path: "M69 60V42Q69 36 75 36H85L90 24 92 20 94 24Q100 27 103 33Q102 37 98 35L95 34 93 44 91 48V60H88L86.5 49H76L73 53 72 60Z", fill: wood|tint 45, stroke: night}
      - {path: "M90 23Q84 27 82 36H85.5Q88 29 91.5 25Z", fill: self|tint 58, stroke: night}
      - {circles: [[95, 28, 0.8]], fill: night}
      - {path: "M59 45 88 42M86 35.5 92.5 42", stroke: night, line: 2.6}
      - {path: "M59 45 88 42M86 35.5 92.5 42", stroke: coral, line: 1.2}

  countryside-turbines:
    view: [106, 60]
    line: 0.7
    parts:
      - {path: "M0 60V54Q25 46 53 54Q80 47 106 53V60Z", fill: leaf, stroke: night}
      - {path: "M15.8 57 16.5 35.2H17.5L18.2 57ZM86.5 57 87.3 29.8H88.7L89.5 57Z", fill: white, stroke: night}
      - path: >-
          M16.5 35.1Q15.2 32.2 18.9 24.5Q18.9 31.4 17.5 35.3ZM87.3 29.7Q85.7 25.9 90.4 16.4Q90.4 25 88.7 29.9Z
          M17.3 34.8Q20.6 35.2 25.3 42.2Q19.3 38.8 16.7 35.7ZM88.4 29.3Q92.5 29.8 98.4 38.5Q90.9 34.3 87.6 30.3Z
          M17.2 35.8Q15.2 38.3 6.8 39Q12.7 35.5 16.8 34.7ZM88.2 30.4Q85.8 33.7 75.2 34.5Q82.7 30.1 87.8 29.2Z
        fill: white
        stroke: night
      - {circles: [[17, 35.2, 1.3], [88, 29.8, 1.6]], fill: coral, stroke: night}
      - {path: "M48 60 49.1 24.2H50.9L52 60Z", fill: white, stroke: night}
      - path: >-
          M49.1 24Q47 19.1 53.1 6.5Q53.2 17.9 50.9 24.3ZM50.6 23.5Q55.9 24.1 63.7 35.7Q53.9 30 49.4 24.8Z
          M50.3 25Q47.1 29.3 33.2 30.3Q43 24.6 49.7 23.3Z
        fill: white
        stroke: night
      - {circles: [[50, 24.2, 2.1]], fill: coral, stroke: night}
      - {path: "M72.5 33.6 64.9 44.7H69.6L67.5 52.4 76 40.9H70.8Z", fill: gold, stroke: night}

  countryside-well:
    view: [106, 60]
    line: 0.7
    parts:
      - {rectangles: [[36, 23, 3, 22], [67, 23, 3, 22]], fill: wood, stroke: night}
      - {rectangles: [[39, 28, 28, 2.6]], fill: wood|tint 45, stroke: night}
      - {path: "M70 29.3H75V35H79M53 30V35", stroke: night, line: 1.1}
      - {path: "M29 25 38 12H68L77 25Z", fill: coral, stroke: night}
      - {path: "M33.5 18.5H72.5", stroke: night}
      - {path: "M48 35H58L57 42H49Z", fill: action, stroke: night}
      - {rectangles: [[34, 46, 38, 14]], fill: self|tint 88, stroke: night}
      - {path: "M34 53H72M43 46V53M53 46V53M63 46V53M38 53V60M48 53V60M58 53V60M68 53V60", stroke: night}
      - {rectangles: [[32, 43.5, 42, 3.5, 1.5]], fill: self|tint 58, stroke: night}
      - {path: "M89 25C92.6 31 96.2 34.6 96.2 39.4A7.2 7.2 0 0 1 81.8 39.4C81.8 34.6 85.4 31 89 25Z", fill: action, stroke: night}
      - {path: "M85.2 38.8Q85.2 43 89 43.4", stroke: white, line: 1.2}
      - {path: "M11 60V50.9M22 60V53", stroke: night}
      - {path: "M11 58.7Q11 54.1 15.6 54.1Q15.6 58.7 11 58.7ZM22 59Q22 55.5 25.5 55.5Q25.5 59 22 59Z", fill: leaf|tint 40, stroke: night}
      - path: >-
          M12.2 46.6A1.5 1.5 0 1 1 13 48.9A1.5 1.5 0 1 1 11 50.4A1.5 1.5 0 1 1 9 48.9A1.5 1.5 0 1 1 9.8 46.6A1.5 1.5 0 1 1 12.2 46.6Z
          M22.9 49.7A1.2 1.2 0 1 1 23.5 51.5A1.2 1.2 0 1 1 22 52.6A1.2 1.2 0 1 1 20.5 51.5A1.2 1.2 0 1 1 21.1 49.7A1.2 1.2 0 1 1 22.9 49.7Z
        fill: white
        stroke: night
      - {circles: [[11, 48.3, 1.4], [22, 51, 1.1]], fill: gold}
      - {path: "M80.3 60A4.4 4.4 0 0 1 83 53.4A5.3 5.3 0 0 1 93 53.4A4.4 4.4 0 0 1 95.7 60Z", fill: leaf, stroke: night}
