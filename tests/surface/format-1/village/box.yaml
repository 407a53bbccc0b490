format: 1
total: 23
cards:
  lane: {copies: 4}
  quay: {copies: 4}
  either: {copies: 1}
  coin: {copies: 8}
  dues: {copies: 3}
  fine: {copies: 3}
