# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Vigilant Squad:
    faction: Agents of the Imperium
    points: 85
    keywords: [adeptus arbites, agents of the imperium, battleline, grenades, imperium, infantry, retinue, vigilant squad]
    toughness: 3
    save: 4+
    wounds: 1
    leadership: 7+
    models:
    - name: Vigilant
      count: 9
      weapons: [Arbites combat shotgun, Arbites shotpistol, Close combat weapon]
    - name: Cyber-mastiff
      weapons: [Mechanical bite]
    - name: Proctor-Vigilant
      weapons: [Arbites combat shotgun, Arbites shotpistol, Close combat weapon]
    rules:
      Merciless Judgement: ['+1 to wound: ranged and enemy below half']
    options:
    - model: [Vigilant]
      replace: [Arbites combat shotgun]
      with:
      - [Heavy stubber]
      - [Executioner shotgun]
      - [Arbites grenade launcher]
      - [Webber]
      up_to: 2
      limits:
      - {of: [Arbites grenade launcher, Executioner shotgun, Heavy stubber, Webber], up_to: 2}
      - {of: [Arbites grenade launcher], up_to: 1}
      - {of: [Executioner shotgun], up_to: 1}
      - {of: [Heavy stubber], up_to: 1}
      - {of: [Webber], up_to: 1}
      - {of: [Arbites grenade launcher, Executioner shotgun, Heavy stubber, Webber], up_to: 2, per: 11}
weapons:
  Arbites combat shotgun: {range: 18, A: 2, BS: 4+, S: 4, AP: 0, D: 1, abilities: [assault]}
  Arbites grenade launcher:
    modes:
      krak: {range: 24, A: 1, BS: 4+, S: 9, AP: -2, D: D3}
      frag: {range: 24, A: D3, BS: 4+, S: 4, AP: 0, D: 1, abilities: [blast]}
  Arbites shotpistol: {range: 12, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 2, WS: 4+, S: 3, AP: 0, D: 1}
  Executioner shotgun: {range: 24, A: 1, BS: 4+, S: 5, AP: -1, D: 1, abilities: [ignores cover, precision]}
  Heavy stubber: {range: 36, A: 3, BS: 4+, S: 4, AP: 0, D: 1, abilities: [rapid fire 3]}
  Mechanical bite: {range: melee, A: 3, WS: 4+, S: 4, AP: 0, D: 1}
  Webber: {range: 12, A: D6, S: 2, AP: 0, D: 1, abilities: [assault, devastating wounds, torrent]}
pack:
  faction_keywords: [Agents of the Imperium]
  wargear:
    Nuncio-acquila: {}
  digests: {Merciless Judgement: 44f7c46256, Nuncio-acquila: c03d3a323e, (models): 7aae75ee5a, (options): ba2d53f09e}
