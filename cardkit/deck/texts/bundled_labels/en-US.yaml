# Only the labels that differ from en.yaml.
sheet-calibration-back: |
  **1.** Hold the sheet up to the light, with this side toward you.
  **2.** Read where the cross on the other side meets scale **X** and scale **Y**.
  **3.** Build again with the two numbers, such as **--offset 1.5,-2**
  When the cross falls in the middle of the small ring, the backs are lined up.
