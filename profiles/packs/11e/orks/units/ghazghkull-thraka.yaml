# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Ghazghkull Thraka:
    faction: Orks
    points: 290
    keywords: [character, epic hero, explosives, ghazghkull thraka, infantry, orks, warboss]
    toughness: 10
    save: 2+
    wounds: 16
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Adamantine ’Eadbutt, Gork’s Klaw, Mork’s Roar]
    rules:
      Prophet of da Great Waaagh!:
        unit: ['+1 to hit: melee and own unit orks', '+1 to wound: melee and own unit orks']
        friendly: ['+1 to hit: melee and own unit orks', '+1 to wound: melee and own unit orks']
      Da Grand Warlord's Ladz:
        unit: ['lone operative: if other infantry is within 3 inches']
weapons:
  Adamantine ’Eadbutt: {range: melee, A: 1, WS: 2+, S: 14, AP: -2, D: D3+3, abilities: [devastating wounds, extra attacks, precision]}
  Gork’s Klaw: {range: melee, A: 7, WS: 2+, S: 14, AP: -3, D: 4, abilities: [cleave 2, devastating wounds]}
  Mork’s Roar:
    modes:
      aimed: {range: 36, A: 12, BS: 5+, S: 6, AP: -1, D: 1, abilities: ['lethal hits: non-monster/vehicle', rapid fire 4]}
      point blank: {range: 9, A: 2D6+2, S: 6, AP: -1, D: 1, abilities: [pistol, torrent]}
pack:
  faction_keywords: [Orks]
