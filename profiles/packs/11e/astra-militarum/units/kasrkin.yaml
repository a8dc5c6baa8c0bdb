# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Kasrkin:
    faction: Astra Militarum
    points: 105
    keywords: [astra militarum, grenades, imperium, infantry, kasrkin, regiment]
    toughness: 3
    save: 4+
    wounds: 1
    leadership: 7+
    models:
    - name: Kasrkin
      count: 9
      weapons: [Hot-shot lasgun, Close combat weapon]
    - name: Kasrkin Sergeant
      weapons: [Hot-shot laspistol, Chainsword]
    rules:
      Warrior Elite (+1 WS):
        free_choice: unit
        unit: ['+1 skill: melee and if chosen']
      Warrior Elite (+1 BS):
        free_choice: unit
        unit: ['+1 skill: ranged and if chosen']
      Warrior Elite (+1 attack):
        free_choice: unit
        unit: ['+1 attacks: weapon with rapid fire and if chosen']
      Warrior Elite (+1 save):
        free_choice: unit
        unit: ['+1 save up to 3+: if chosen']
    options:
    - model: [Kasrkin]
      replace: [Hot-shot lasgun]
      with:
      - {weapons: [Hot-shot laspistol], rules: {Melta Mine: {source: wargear, unit: ['D3 mortal wounds on 2+: within 3 and non-vehicle and if used', '2D3 mortal wounds on 2+: within 3 and vehicle and if used']}}}
      - [Plasma gun]
      - [Grenade launcher]
      - [Hot-shot marksman rifle]
      - [Meltagun]
      - [Hot-shot volley gun]
      - [Flamer]
      limits:
      - {of: [Melta Mine], up_to: 1}
      - {of: [Flamer, Grenade launcher, Hot-shot volley gun, Meltagun, Plasma gun], up_to: 4}
      - {of: [Flamer], up_to: 2}
      - {of: [Grenade launcher], up_to: 2}
      - {of: [Hot-shot volley gun], up_to: 2}
      - {of: [Meltagun], up_to: 2}
      - {of: [Plasma gun], up_to: 2}
      - {of: [Hot-shot marksman rifle], up_to: 1}
    - model: [Kasrkin Sergeant]
      replace: [Chainsword]
      with:
      - [Power weapon]
    - model: [Kasrkin Sergeant]
      replace: [Hot-shot laspistol]
      with:
      - [Plasma pistol]
      - [Bolt pistol]
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Chainsword: {range: melee, A: 4, WS: 4+, S: 3, AP: 0, D: 1}
  Close combat weapon: {range: melee, A: 2, WS: 4+, S: 3, AP: 0, D: 1}
  Flamer: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [ignores cover, torrent]}
  Grenade launcher:
    modes:
      krak: {range: 24, A: 1, BS: 3+, S: 9, AP: -2, D: D3}
      frag: {range: 24, A: D3, BS: 3+, S: 4, AP: 0, D: 1, abilities: [blast]}
  Hot-shot lasgun: {range: 24, A: 1, BS: 3+, S: 3, AP: -1, D: 1, abilities: [rapid fire 1]}
  Hot-shot laspistol: {range: 12, A: 1, BS: 3+, S: 3, AP: -1, D: 1, abilities: [pistol]}
  Hot-shot marksman rifle: {range: 36, A: 1, BS: 3+, S: 4, AP: -2, D: 3, abilities: [heavy, precision]}
  Hot-shot volley gun: {range: 30, A: 2, BS: 3+, S: 4, AP: -1, D: 1, abilities: [rapid fire 2]}
  Meltagun: {range: 12, A: 1, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Plasma gun:
    modes:
      standard: {range: 24, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [rapid fire 1]}
      supercharge: {range: 24, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, rapid fire 1]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 4+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 4+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power weapon: {range: melee, A: 3, WS: 4+, S: 4, AP: -2, D: 1}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  wargear:
    Vox-caster: {}
    Melta Mine: {rules: {Melta Mine: ['D3 mortal wounds on 2+: within 3 and non-vehicle and if used', '2D3 mortal wounds on 2+: within 3 and vehicle and if used']}}
  surcharges: {from_copy: 3, later: 15}
  digests: {Warrior Elite: ff49887a1c, Melta Mine: 58d4dea08c, Vox-caster: e7e58d5e95, (models): a26f62612f, (options): 5f531edc1c}
