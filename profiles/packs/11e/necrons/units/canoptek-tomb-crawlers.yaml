# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Canoptek Tomb Crawlers:
    faction: Necrons
    points: 60
    keywords: [beast, canoptek, canoptek tomb crawlers, necrons, tomb crawlers]
    toughness: 4
    save: 3+
    wounds: 3
    leadership: 8+
    models: 2
    weapons: [Twin gauss reaper, Claws]
    rules:
      Weapon Sentinels: ['ignore hit modifiers: ranged and within 12', 'ignore wound modifiers: ranged and within 12']
    options:
    - replace: [Twin gauss reaper]
      with:
      - [Transdimensional isolator]
      up_to: 1
    can_support: [Immortals, Necron Warriors, Canoptek Macrocytes, Canoptek Wraiths]
    beside:
    - {keywords: [cryptek]}
weapons:
  Claws: {range: melee, A: 4, WS: 4+, S: 6, AP: -1, D: 1}
  Transdimensional isolator: {range: 12, A: 2, BS: 4+, S: 4, AP: -2, D: 2}
  Twin gauss reaper: {range: 12, A: 2, BS: 4+, S: 4, AP: -1, D: 1, abilities: [lethal hits, twin-linked]}
pack:
  faction_keywords: [Necrons]
  digests: {Weapon Sentinels: 99ae115077, Canoptek Retinue: a163d466f0, (models): 5afe43c685, (options): f3c9403cef}
