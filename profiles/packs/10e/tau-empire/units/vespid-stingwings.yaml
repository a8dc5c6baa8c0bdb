# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Vespid Stingwings:
    faction: T’au Empire
    points: 65
    keywords: [fly, infantry, t'au empire, vespid stingwings]
    toughness: 4
    save: 4+
    wounds: 1
    leadership: 7+
    models:
    - name: Vespid Stingwing
      count: 4
      weapons: [Neutron blaster, Stingwing claws]
    - name: Vespid Strain Leader
      weapons: [Neutron blaster, Stingwing claws]
    sizes:
    - {models: [4, 1], points: 65}
    - {models: [9, 1], points: 130}
    options:
    - model: [Vespid Stingwing]
      replace: [Neutron blaster]
      with:
      - [T’au flamer]
      per: 10
    - model: [Vespid Stingwing]
      replace: [Neutron blaster]
      with:
      - [Neutron rail rifle]
      per: 10
    - model: [Vespid Stingwing]
      replace: [Neutron blaster]
      with:
      - [Neutron grenade launcher]
      per: 10
    - model: [Vespid Strain Leader]
      with:
      - {rules: {Oversight Drone: {source: wargear, unit: ['ignores cover: ranged and if used']}}}
      per: 10
weapons:
  Neutron blaster: {range: 18, A: 2, BS: 4+, S: 5, AP: -2, D: 2, abilities: [assault]}
  Neutron grenade launcher: {range: 18, A: D6, BS: 4+, S: 4, AP: -1, D: 2, abilities: [anti-infantry 3+, blast]}
  Neutron rail rifle: {range: 30, A: 1, BS: 4+, S: 10, AP: -4, D: 3, abilities: [devastating wounds]}
  Stingwing claws: {range: melee, A: 1, WS: 4+, S: 4, AP: -1, D: 1}
  T’au flamer: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [ignores cover, torrent]}
pack:
  faction_keywords: [T’au Empire]
  without: [For the Greater Good]
  wargear:
    Oversight Drone: {rules: {Oversight Drone: ['ignores cover: ranged and if used']}}
  digests: {Airborne Agility: 34c1936f3e, Oversight Drone: 335430a1d7, (models): b6598543d8, (options): aa7e4feed3}
