# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Shokkjump Dragsta:
    faction: Orks
    points: 70
    keywords: [orks, shokkjump dragsta, speed freeks, vehicle]
    toughness: 7
    save: 4+
    wounds: 9
    leadership: 7+
    abilities: [invulnerable 6+]
    weapons: [Kustom shokk rifle, Rokkits, Saw blades]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
weapons:
  Kustom shokk rifle: {range: 24, A: 1, BS: 3+, S: 8, AP: -2, D: D6+1, abilities: [precision, hazardous, devastating wounds]}
  Rokkits: {range: 24, A: D3, BS: 5+, S: 9, AP: -2, D: 3, abilities: [blast]}
  Saw blades: {range: melee, A: 4, WS: 4+, S: 7, AP: -1, D: 2}
pack:
  faction_keywords: [Orks]
  digests: {Shokk Tunnel: 16c67b91e9, (models): 4a5dbbee20, (options): 46067e2919}
