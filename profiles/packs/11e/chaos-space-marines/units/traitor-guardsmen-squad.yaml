# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Traitor Guardsmen Squad:
    faction: Chaos Space Marines
    points: 65
    keywords: [chaos, damned, grenades, heretic astartes, infantry, traitor guardsmen squad]
    toughness: 3
    save: 5+
    wounds: 1
    leadership: 7+
    models:
    - name: Traitor Guardsmen
      count: 9
      weapons: [Lasgun, Close combat weapon]
    - name: Traitor Sergeant
      weapons: [Close combat weapon, Corrupted pistol]
    rules:
      Twisted Defence Force: ['+1 to save: ranged and if it is on an objective']
    options:
    - model: [Traitor Sergeant]
      replace: [Corrupted pistol]
      with:
      - [Boltgun]
    - model: [Traitor Guardsmen]
      replace: [Lasgun]
      with:
      - [Cultist grenade launcher]
      - [Plasma gun]
      - [Flamer]
      - [Meltagun]
      - [Cultist sniper rifle]
      up_to: 3
      limits:
      - {of: [Cultist grenade launcher, Cultist sniper rifle, Flamer, Meltagun, Plasma gun], up_to: 3}
      - {of: [Cultist grenade launcher], up_to: 1}
      - {of: [Cultist sniper rifle], up_to: 1}
      - {of: [Flamer], up_to: 1}
      - {of: [Meltagun], up_to: 1}
      - {of: [Plasma gun], up_to: 1}
    - model: [Traitor Sergeant]
      replace: [Close combat weapon]
      with:
      - [Power weapon]
      - [Chainsword]
weapons:
  Boltgun: {range: 24, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [rapid fire 1]}
  Chainsword: {range: melee, A: 3, WS: 4+, S: 3, AP: 0, D: 1}
  Close combat weapon: {range: melee, A: 1, WS: 4+, S: 3, AP: 0, D: 1}
  Corrupted pistol: {range: 12, A: 1, BS: 4+, S: 4, AP: -1, D: 1, abilities: [pistol]}
  Cultist grenade launcher:
    modes:
      krak: {range: 24, A: 1, BS: 4+, S: 9, AP: -2, D: D3}
      frag: {range: 24, A: D3, BS: 4+, S: 4, AP: 0, D: 1, abilities: [blast]}
  Cultist sniper rifle: {range: 36, A: 1, BS: 4+, S: 4, AP: -2, D: 2, abilities: [heavy, precision]}
  Flamer: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [ignores cover, torrent]}
  Lasgun: {range: 24, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [rapid fire 1]}
  Meltagun: {range: 12, A: 1, BS: 4+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Plasma gun:
    modes:
      standard: {range: 24, A: 1, BS: 4+, S: 7, AP: -2, D: 1, abilities: [rapid fire 1]}
      supercharge: {range: 24, A: 1, BS: 4+, S: 8, AP: -3, D: 2, abilities: [hazardous, rapid fire 1]}
  Power weapon: {range: melee, A: 2, WS: 4+, S: 4, AP: -2, D: 1}
pack:
  faction_keywords: [Heretic Astartes]
  digests: {Twisted Defence Force: b844090953, (models): bbbcad9e3b, (options): ef3b17e1e7}
