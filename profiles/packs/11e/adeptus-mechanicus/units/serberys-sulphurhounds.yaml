# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Serberys Sulphurhounds:
    faction: Adeptus Mechanicus
    points: 55
    keywords: [adeptus mechanicus, imperium, mounted, serberys sulphurhounds, skitarii]
    toughness: 4
    save: 4+
    wounds: 2
    leadership: 7+
    models:
    - name: Serberys Sulphurhound
      count: 2
      abilities: [invulnerable 5+]
      weapons: [2x Phosphor pistol, Sulphur breath, Clawed limbs]
    - name: Serberys Sulphurhound Alpha
      abilities: [invulnerable 5+]
      weapons: [Mechanicus pistol, Sulphur breath, Cavalry arc maul, Clawed limbs]
    rules:
      Line-breakers:
        bearer: ['1 mortal wound on 4+ per model: melee and charged and non-if it set out near battleline', '1 mortal wound on 2+ per model: melee and charged and if it set out near battleline']
    sizes:
    - {models: [2, 1], points: 55}
    - {models: [5, 1], points: 95}
    options:
    - model: [Serberys Sulphurhound]
      replace: [Phosphor pistol, Phosphor pistol]
      with:
      - [Phosphor blast carbine, Phosphor pistol]
      per: 3
weapons:
  Cavalry arc maul: {range: melee, A: 1, WS: 4+, S: 5, AP: -1, D: 1, abilities: [anti-vehicle 4+, devastating wounds, extra attacks]}
  Clawed limbs: {range: melee, A: 4, WS: 4+, S: 4, AP: 0, D: 1}
  Mechanicus pistol: {range: 12, A: 1, BS: 4+, S: 6, AP: -1, D: 1, abilities: [devastating wounds, pistol]}
  Phosphor blast carbine: {range: 18, A: D6, BS: 4+, S: 6, AP: 0, D: 1, abilities: [blast, ignores cover]}
  Phosphor pistol: {range: 12, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [ignores cover, pistol]}
  Sulphur breath: {range: 9, A: D6, S: 3, AP: -1, D: 1, abilities: [ignores cover, pistol, torrent]}
pack:
  faction_keywords: [Adeptus Mechanicus]
  digests: {Line-breakers: 068cd3dced, (models): 75ab5c0229, (options): aec39dd37f}
