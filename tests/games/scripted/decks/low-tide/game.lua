-- format: 1
-- Push your luck, all at once. Those on the beach share each shell, and then secretly stay or go home.
-- When the beach floods, whoever is still there rolls a die, and loses their bucket unless it shows a 6.

function setup()
  beach = zone("public")
  game.saved = each_player(0)
  game.tide = 0
  start_a_tide()
end

function start_a_tide()
  move(beach, deck)
  shuffle(deck)
  game.tide = game.tide + 1
  game.bucket = 0
  game.on_the_beach = each_player(true)
end

function combers()
  local everyone = each_player(function(player) return player end)
  return everyone:where(function(player) return game.on_the_beach[player] end)
end

function go_home(player)
  game.saved[player] = game.saved[player] + game.bucket
  game.on_the_beach[player] = false
end

function turn()
  deal(deck, beach)
  game.bucket = game.bucket + (beach:top().value or 0) // #combers()
  if #beach:where{kind = "wave"} == rules.waves_to_flood then
    for _, player in ipairs(combers()) do
      if roll(6) == 6 then go_home(player) else game.on_the_beach[player] = false end
    end
  else
    local leaving = combers():where(function(player)
      return choose_secretly(player, {"stay", "go home"}) == "go home"
    end)
    for _, player in ipairs(leaving) do go_home(player) end
  end
  if #combers() == 0 then
    if game.tide == rules.tides then finish(game.saved) else start_a_tide() end
  end
end
