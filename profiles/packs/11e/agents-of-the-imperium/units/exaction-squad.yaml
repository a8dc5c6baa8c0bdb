# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Exaction Squad:
    faction: Agents of the Imperium
    points: 90
    keywords: [adeptus arbites, agents of the imperium, exaction squad, grenades, imperium, infantry, retinue]
    toughness: 3
    save: 4+
    wounds: 1
    leadership: 7+
    models:
    - name: Exaction Vigilant
      count: 9
      weapons: [Arbites combat shotgun, Arbites shotpistol, Close combat weapon]
    - name: Cyber-mastiff
      weapons: [Mechanical bite]
    - name: Proctor-Exactant
      weapons: [Arbites shotpistol, Close combat weapon, Arbites combat shotgun]
    rules:
      Imperial Law: ['lethal hits: if the target is marked', 'precision: if the target is marked']
    options:
    - model: [Exaction Vigilant]
      with:
      - {rules: {Soulguilt Scanner: {source: wargear, unit: ['ignores cover: ranged']}}}
      - [Excruciator maul]
      limits:
      - {of: [Excruciator maul], up_to: 1}
      - {of: [Soulguilt Scanner], up_to: 1}
    - model: [Exaction Vigilant]
      replace: [Arbites combat shotgun]
      with:
      - [Arbites grenade launcher]
      - [Heavy stubber]
      - [Executioner shotgun]
      - [Webber]
      up_to: 2
      limits:
      - {of: [Arbites grenade launcher, Executioner shotgun, Heavy stubber, Webber], up_to: 2}
      - {of: [Arbites grenade launcher], up_to: 1}
      - {of: [Executioner shotgun], up_to: 1}
      - {of: [Heavy stubber], up_to: 1}
      - {of: [Webber], up_to: 1}
      - {of: [Arbites grenade launcher, Executioner shotgun, Heavy stubber, Webber], up_to: 2, per: 11}
    - model: [Exaction Vigilant]
      with:
      - {rules: {Arbites Medi-kit: {source: wargear, unit: [revive D3 models]}}}
      up_to: 1
weapons:
  Arbites combat shotgun: {range: 18, A: 2, BS: 4+, S: 4, AP: 0, D: 1, abilities: [assault]}
  Arbites grenade launcher:
    modes:
      krak: {range: 24, A: 1, BS: 4+, S: 9, AP: -2, D: D3}
      frag: {range: 24, A: D3, BS: 4+, S: 4, AP: 0, D: 1, abilities: [blast]}
  Arbites shotpistol: {range: 12, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 2, WS: 4+, S: 3, AP: 0, D: 1}
  Excruciator maul: {range: melee, A: 2, WS: 3+, S: 4, AP: -1, D: 2}
  Executioner shotgun: {range: 24, A: 1, BS: 4+, S: 5, AP: -1, D: 1, abilities: [ignores cover, precision]}
  Heavy stubber: {range: 36, A: 3, BS: 4+, S: 4, AP: 0, D: 1, abilities: [rapid fire 3]}
  Mechanical bite: {range: melee, A: 3, WS: 4+, S: 4, AP: 0, D: 1}
  Webber: {range: 12, A: D6, S: 2, AP: 0, D: 1, abilities: [assault, devastating wounds, torrent]}
pack:
  faction_keywords: [Agents of the Imperium]
  wargear:
    Nuncio-acquila: {}
    Arbites Medi-kit: {rules: {Arbites Medi-kit: [revive D3 models]}}
    Soulguilt Scanner: {rules: {Soulguilt Scanner: ['ignores cover: ranged']}}
  surcharges: {as_ally: [-5]}
  digests: {Imperial Law: 50ef915534, Nuncio-acquila: c03d3a323e, Arbites Medi-kit: 80c82163b6, Soulguilt Scanner: 022d3ee8b3, (models): da13a248d2, (options): 33352c3094}
