# A cardkit game. Step through it with "cardkit replay", or go on with "cardkit play --resume".
format: 1
deck: "./village"
language: "de"
fingerprint: "ba841b72fbda42f3"
seed: 4
players:
  - {name: "Bot 1", bot: "greedy"}
  - {name: "Bot 2", bot: "greedy"}
moves:
  # Turn 1
  - 1 bank coin
  - 1 bank coin
  - 1 bank coin
  - 1 end
  # Turn 2
  - 2 lay quay to blue
  - 2 lay lane to red
  - 2 charge fine against 1
  - 1 accept
  - 1 pay coin
  - 1 pay coin
  - 1 pay coin
  - 2 end
  # Turn 3
  - 1 lay quay to blue
  - 1 charge fine against 2
  - 2 accept
  - 2 pay coin
  - 2 pay coin
  - 2 pay coin
  - 1 rent dues for blue
  - 2 accept
  - 2 give quay from blue
  - 1 end
  # Turn 4
  - 2 lay lane to red
  - 2 lay quay to blue
  - 2 rent dues for red
  - 1 accept
  - 1 pay coin
  - 1 pay coin
  - 2 end
  # Turn 5
  - 1 bank coin
  - 1 bank coin
  - 1 lay lane to red
  - 1 end
  # Turn 6
  - 2 lay either to blue
shuffles:  # top card first
  - >-
    coin fine quay fine coin coin lane dues dues quay quay lane quay coin coin lane coin coin coin
    either dues lane fine
