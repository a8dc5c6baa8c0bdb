# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Paragon Warsuits:
    faction: Adepta Sororitas
    points: 165
    keywords: [adepta sororitas, grenades, imperium, paragon warsuits, vehicle, walker]
    toughness: 7
    save: 2+
    wounds: 4
    leadership: 7+
    models:
    - name: Paragon
      count: 2
      abilities: [invulnerable 4+]
      weapons: [Bolt pistol, Paragon storm bolters, Paragon war blade, Heavy bolter]
    - name: Paragon Superior
      abilities: [invulnerable 4+]
      weapons: [Bolt pistol, Heavy bolter, Paragon storm bolters, Paragon war blade]
    rules:
      Righteous Paragons: ['+1 to hit: monster/vehicle', '+1 to wound: monster/vehicle']
    options:
    - model: [Paragon]
      replace: [Heavy bolter]
      with:
      - [Ministorum heavy flamer]
      - {weapons: [Multi-melta], points: 10}
    - model: [Paragon Superior]
      replace: [Heavy bolter]
      with:
      - [Ministorum heavy flamer]
      - {weapons: [Multi-melta], points: 10}
    - model: [Paragon Superior]
      replace: [Paragon storm bolters]
      with:
      - [Paragon grenade launchers]
    - model: [Paragon]
      replace: [Paragon war blade]
      with:
      - [Paragon war mace]
    - model: [Paragon Superior]
      replace: [Paragon war blade]
      with:
      - [Paragon war mace]
    - model: [Paragon]
      replace: [Paragon storm bolters]
      with:
      - [Paragon grenade launchers]
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1]}
  Ministorum heavy flamer: {range: 12, A: D6, S: 6, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Multi-melta: {range: 18, A: 2, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Paragon grenade launchers: {range: 24, A: 1, BS: 3+, S: 9, AP: -2, D: D3, abilities: [twin-linked]}
  Paragon storm bolters: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2, twin-linked]}
  Paragon war blade: {range: melee, A: 4, WS: 3+, S: 8, AP: -2, D: 2}
  Paragon war mace: {range: melee, A: 3, WS: 3+, S: 12, AP: -1, D: 3}
pack:
  faction_keywords: [Adepta Sororitas]
  surcharges: {from_copy: 3, later: 10}
  digests: {Righteous Paragons: 966dec58ca, (models): f53590ec68, (options): 873720d929}
