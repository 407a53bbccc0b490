and: and
sheet-draft: DRAFT
sheet-fronts: "sheet {sheet} of {sheets}"
sheet-backs: "backs of sheet {sheet} of {sheets}"
sheet-scale: print at 100%
sheet-calibration: Lining up the backs
sheet-calibration-front: >-
  Print these two pages on both sides of one sheet, at 100%, with the settings that you will use
  for the cards. Then turn the sheet over.
sheet-calibration-back: |
  **1.** Hold the sheet up to the light, with this side towards you.
  **2.** Read where the cross on the other side meets scale **X** and scale **Y**.
  **3.** Build again with the two numbers, such as **--offset 1.5,-2**
  When the cross falls in the middle of the small ring, the backs are lined up.
