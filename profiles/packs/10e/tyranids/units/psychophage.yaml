# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Psychophage:
    faction: Tyranids
    points: 110
    keywords: [great devourer, harvester, monster, psychophage, smoke, tyranids]
    toughness: 9
    save: 3+
    wounds: 10
    leadership: 8+
    weapons: [Psychoclastic torrent, Talons and betentacled maw]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Feel No Pain 5+:
        bearer: [feel no pain 5+]
      Bio-stimulus:
        friendly: ['+1 ap: melee and own unit tyranids and if the target is marked']
      Feeding Frenzy:
        bearer: ['+1 to hit: melee and enemy below full', '+1 to wound: melee and enemy below full and enemy below half']
weapons:
  Psychoclastic torrent: {range: 12, A: D6, S: 6, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Talons and betentacled maw: {range: melee, A: 6, WS: 3+, S: 6, AP: -2, D: 2, abilities: [anti-psyker 4+, devastating wounds]}
pack:
  faction_keywords: [Tyranids]
  without: [Shadow in the Warp]
  digests: {Bio-stimulus: 2dffc400b6, Feeding Frenzy: a410c2eddd, (models): bc22a444a2, (options): 8b1fd20c79}
