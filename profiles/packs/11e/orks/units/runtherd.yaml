# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Runtherd:
    faction: Orks
    points: 10
    keywords: [character, infantry, orks, runtherd]
    toughness: 5
    save: 5+
    wounds: 3
    leadership: 7+
    weapons: [Slugga, Runtherd’s Toolz]
    can_support: [Gretchin]
weapons:
  Runtherd’s Toolz: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
  Slugga: {range: 12, A: 1, BS: 5+, S: 4, AP: 0, D: 1, abilities: [pistol, 'lethal hits: non-monster/vehicle']}
pack:
  faction_keywords: [Orks]
  wargear:
    Runtherd Tools: {weapons: [Runtherd’s Toolz]}
