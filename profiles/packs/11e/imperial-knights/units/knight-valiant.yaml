# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Knight Valiant:
    faction: Imperial Knights
    points: 390
    keywords: [character, dominus, imperial knights, imperium, knight valiant, titanic, towering, vehicle, walker]
    toughness: 12
    save: 3+
    wounds: 28
    leadership: 6+
    abilities: ['invulnerable 5+: ranged']
    weapons: [Twin siegebreaker cannon, Conflagration cannon, Thundercoil harpoon, Titanic feet, 2x Twin meltagun, 2x Shieldbreaker missile launcher]
    rules:
      Deadly Demise D6+2: [deadly demise D6+2]
      Ion Aegis:
        unit: ['in cover: ranged and own armiger']
        friendly: ['in cover: ranged and own armiger']
      Thundershock:
        unit: ['D3 mortal wounds on 4+ afterwards: ranged and non-overwatch and weapon thundercoil harpoon']
      Damaged: [damaged 10]
    options:
    - replace: [Shieldbreaker missile launcher]
      with:
      - [Twin siegebreaker cannon]
weapons:
  Conflagration cannon: {range: 18, A: 3D6, S: 8, AP: -1, D: 2, abilities: [ignores cover, torrent]}
  Shieldbreaker missile launcher: {range: 72, A: 1, BS: 3+, S: 12, AP: -6, D: D6+1, abilities: [anti-titanic 4+, devastating wounds]}
  Thundercoil harpoon: {range: 12, A: D3, BS: 3+, S: 24, AP: -6, D: 10, abilities: [blast, devastating wounds]}
  Titanic feet: {range: melee, A: 4, WS: 4+, S: 8, AP: -1, D: 2}
  Twin meltagun: {range: 12, A: 1, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2, twin-linked]}
  Twin siegebreaker cannon: {range: 36, A: D6, BS: 3+, S: 6, AP: 0, D: 1, abilities: [blast, twin-linked]}
pack:
  faction_keywords: [Imperial Knights]
  surcharges: {from_copy: 3, later: 15}
  digests: {Ion Aegis: 3d820da9dd, Thundershock: 0336ea5eaf, Damaged: f40e2fafac, (models): 2a362f0191, (options): bdb29713d9}
