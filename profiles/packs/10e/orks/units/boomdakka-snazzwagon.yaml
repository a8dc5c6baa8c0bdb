# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Boomdakka Snazzwagon:
    faction: Orks
    points: 70
    keywords: [boomdakka snazzwagon, grenades, orks, speed freeks, vehicle]
    toughness: 7
    save: 4+
    wounds: 9
    leadership: 7+
    abilities: [invulnerable 6+]
    weapons: [Big shoota, Grot blasta, Mek speshul, Spiked wheels]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Billowing Fumes:
        enemy: ['-1 to hit: non-own unit monster/own unit vehicle and within 6', '-1 to hit: non-own unit monster/own unit vehicle and non-within 6 and if it is within 6 inches']
weapons:
  Big shoota: {range: 36, A: 3, BS: 5+, S: 5, AP: 0, D: 1, abilities: [rapid fire 2]}
  Grot blasta: {range: 12, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Mek speshul: {range: 24, A: 12, BS: 5+, S: 5, AP: -1, D: 1, abilities: [sustained hits 1, rapid fire 4, assault]}
  Spiked wheels: {range: melee, A: 4, WS: 4+, S: 7, AP: -1, D: 2}
pack:
  faction_keywords: [Orks]
  digests: {Billowing Fumes: b36ebd08ea, (models): 5ec6f4340b, (options): 46b75b378c}
