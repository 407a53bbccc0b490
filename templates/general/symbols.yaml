# yaml-language-server: $schema=../../cardkit/schemas/template.schema.json
# One-colour icons that stay clear at the size of a letter.
format: 1
icons:
  triangle: {parts: [{path: "M50 8 96 88H4Z"}]}
  square: {parts: [{rectangles: [[13, 13, 74, 74, 8]]}]}
  circle: {parts: [{circles: [[50, 50, 42]]}]}
  ring: {parts: [{path: "M50 30a20 20 0 0 0 0 40 20 20 0 0 0 0-40Z", circles: [[50, 50, 44]]}]}
  diamond: {parts: [{path: "M27 14H73L96 41 50 92 4 41Z"}]}
  heart: {parts: [{path: "M50 92C22 70 5 54 5 34 5 8 39 3 50 27 61 3 95 8 95 34 95 54 78 70 50 92Z"}]}
  drop: {parts: [{path: "M50 3C62 25 83 44 83 64A33 33 0 0 1 17 64C17 44 38 25 50 3Z"}]}
  star: {parts: [{path: "M50 4 63.5 34.5 97 38 72 60.5 79 93 50 76.5 21 93 28 60.5 3 38 36.5 34.5Z"}]}
  sparkle: {parts: [{path: "M50 0Q57 43 100 50 57 57 50 100 43 57 0 50 43 43 50 0Z"}]}
  moon: {parts: [{path: "M54 6A44 44 0 1 0 93 64 35 35 0 0 1 54 6Z"}]}
  sun:
    parts:
      - circles: [[50, 50, 23]]
        path: >-
          M50 0 59 21H41ZM50 100 41 79H59ZM0 50 21 41V59ZM100 50 79 59V41Z
          M85 15 77 36 64 23ZM15 85 23 64 36 77ZM15 15 36 23 23 36ZM85 85 64 77 77 64Z
  clover: {parts: [{circles: [[50, 27, 22], [26, 58, 22], [74, 58, 22], [50, 52, 12]], path: "M47 55H53Q54 82 64 96H36Q46 82 47 55Z"}]}
  leaf: {parts: [{path: "M92 8C94 62 66 92 28 80L14 95 7 88 56 42 20 70C6 34 40 8 92 8Z"}]}
  flame: {parts: [{path: "M48 2C56 26 85 38 85 64A35 33 0 0 1 15 64C15 50 22 41 29 34 30 43 33 48 38 50 34 32 38 16 48 2Z"}]}
  bolt: {parts: [{path: "M62 1 16 57H44L36 99 84 40H55Z"}]}
  shield: {parts: [{path: "M50 4Q68 16 89 16V46C89 72 72 88 50 97 28 88 11 72 11 46V16Q32 16 50 4Z"}]}
  sword: {parts: [{path: "M95 5 91 25 49 64 59 75 52 82 39 69 21 87 21 93 13 96 4 87 7 79 13 79 31 61 18 48 25 41 36 51 75 9Z"}]}
  crown: {parts: [{path: "M4 24 30 46 50 12 70 46 96 24 85 72H15ZM15 78H85V90H15Z"}]}
  train:
    parts:
      - path: >-
          M32 4H68Q84 4 84 20V66Q84 76 74 78L88 96H73L64 84H36L27 96H12L26 78Q16 76 16 66V20Q16 4 32 4Z
          M26 20V45H74V20ZM33 56a7 7 0 0 0 0 14 7 7 0 0 0 0-14ZM67 56a7 7 0 0 0 0 14 7 7 0 0 0 0-14Z
  home: {parts: [{path: "M50 5 98 50H85V92H60V62H40V92H15V50H2Z"}]}
  key:
    parts:
      - path: "M67 22a9 9 0 0 0 0 18 9 9 0 0 0 0-18ZM67 5A28 28 0 1 1 58 59.5L50 68H40V78H30V88L23 95H5V78L40.5 42A28 28 0 0 1 67 5Z"
  coin:
    parts:
      - path: "M50 16a34 34 0 0 0 0 68 34 34 0 0 0 0-68ZM50 30 66 50 50 70 34 50Z"
        circles: [[50, 50, 46]]
  banknote: {parts: [{path: "M50 34a16 16 0 0 0 0 32 16 16 0 0 0 0-32ZM12 45V55H22V45ZM78 45V55H88V45Z", rectangles: [[1, 20, 98, 60, 7]]}]}
  cards: {parts: [{path: "M4 24 34 14V88L26 91Z", rectangles: [[41, 8, 54, 80, 8]]}]}
  person: {parts: [{circles: [[50, 27, 21]], path: "M12 94C12 42 88 42 88 94Z"}]}
  people:
    parts:
      - circles: [[50, 32, 15], [17, 38, 11], [83, 38, 11]]
        path: "M24 86C24 40 76 40 76 86ZM0 80C0 54 16 50 28 56Q19 66 18 80ZM100 80H82Q81 66 72 56C84 50 100 54 100 80Z"
  flag: {parts: [{path: "M12 4H22V97H12ZM27 10C50 0 64 22 92 10V56C64 68 50 46 27 56Z"}]}
  play: {parts: [{path: "M4 37H50V12L97 50 50 88V63H4Z"}]}
  turn:
    parts:
      - path: >-
          M8 44A43 43 0 0 1 78 18L89 7V42H54L67 29A28 28 0 0 0 23 44Z
          M92 56A43 43 0 0 1 22 82L11 93V58H46L33 71A28 28 0 0 0 77 56Z
  stop: {parts: [{path: "M31 4H69L96 31V69L69 96H31L4 69V31ZM22 41V59H78V41Z"}]}
