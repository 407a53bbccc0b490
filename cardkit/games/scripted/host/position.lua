-- The game in progress, but for the script's own variables: where each card lies, and who has seen it.
--
-- Players count from 1. A set of players is a mask, in which player p is the bit 1 << p.

local position = {
  players = 0,
  everyone = 0,
  as_player = {}, -- each player's number, by itself; so 2.0 gives 2, and anything else nil
  turn = 0, -- 0 during setup()
  turn_of = 1,
  next_player = 1,
  choices = 0, -- how many have been made
  ending = nil, -- once it is over: is_finished, winners, scores, and their sign, which is -1 if the lowest wins

  zones = {}, -- each has cards (the bottom one first), number, owner, visibility, viewers and is_hand
  zone_of = {}, -- by card
  seen_by = {}, -- by card: the players who know that it lies where it does

  -- These three are nil unless they are wanted.
  -- Each time that players lost track of cards, as in a shuffle: those `cards` in their new order, and
  -- who had seen each before, as `seen_before`.
  mixes = nil,
  story = nil, -- what has happened since the last choice
  gained_by = nil, -- by card: the player whom it counts for, since its last shuffle

  gained = nil, -- by player: the entries of the cards that have been counted for them
  pick_at_once = nil, -- a function that picks one of so many options, where no choice need stop the script
  shuffled = nil, -- a function that returns the new order of a zone's cards
  rolled = nil, -- a function that returns the number of a die with so many sides
}

local MOST_EVENTS = 500 -- between two choices

--- Adds an event to the story, which must be wanted.
function position.tell(event)
  local story = position.story
  if #story < MOST_EVENTS then story[#story + 1] = event end
end

function position.seat(players)
  position.players, position.everyone, position.as_player = players, (1 << players + 1) - 2, {}
  for player = 1, players do position.as_player[player] = player end
end

function position.left_of(player)
  return player % position.players + 1
end

function position.rivals_of(player)
  local rivals = {}
  for step = 1, position.players - 1 do rivals[step] = position.left_of(player + step - 1) end
  return rivals
end

return position
