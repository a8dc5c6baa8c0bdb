# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Kabalite Warriors:
    faction: Drukhari
    points: 110
    keywords: [aeldari, battleline, drukhari, infantry, kabal, kabalite warriors]
    toughness: 3
    save: 4+
    wounds: 1
    leadership: 7+
    models:
    - name: Kabalite Warrior
      count: 9
      abilities: [invulnerable 6+]
      weapons: [Splinter rifle, Close combat weapon]
    - name: Sybarite
      abilities: [invulnerable 6+]
      weapons: [Close combat weapon, Splinter rifle]
    rules:
      Sadistic Raiders: ['reroll wounds of 1: if it is empowered']
      Sadistic Raiders (Target on an objective): ['reroll wounds: if it is empowered and the target is on an objective']
    options:
    - model: [Kabalite Warrior]
      replace: [Splinter rifle]
      with:
      - [Splinter cannon]
      up_to: 1
    - model: [Kabalite Warrior]
      replace: [Splinter rifle]
      with:
      - [Shredder]
      up_to: 1
    - model: [Kabalite Warrior]
      replace: [Splinter rifle]
      with:
      - [Dark lance]
      up_to: 1
    - model: [Kabalite Warrior]
      replace: [Splinter rifle]
      with:
      - [Blaster]
      up_to: 1
    - model: [Sybarite]
      replace: [Splinter rifle]
      with:
      - [Blast pistol]
      - [Splinter pistol]
    - model: [Sybarite]
      with:
      - {rules: {Phantasm grenade launcher: {source: wargear, unit: [gains keyword smoke, gains keyword grenades]}}}
    - model: [Sybarite]
      replace: [Close combat weapon]
      with:
      - [Power weapon]
weapons:
  Blaster: {range: 18, A: 1, BS: 3+, S: 8, AP: -4, D: D6+1, abilities: [assault]}
  Blast pistol: {range: 6, A: 1, BS: 3+, S: 8, AP: -3, D: D3, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 3, AP: 0, D: 1}
  Dark lance: {range: 36, A: 1, BS: 4+, S: 12, AP: -3, D: D6+2, abilities: [heavy]}
  Power weapon: {range: melee, A: 3, WS: 3+, S: 3, AP: -2, D: 1, abilities: [anti-infantry 3+]}
  Shredder: {range: 18, A: D6, S: 6, AP: 0, D: 1, abilities: [assault, torrent]}
  Splinter cannon: {range: 36, A: 3, BS: 4+, S: 3, AP: -1, D: 2, abilities: [anti-infantry 3+, heavy, sustained hits 1]}
  Splinter pistol: {range: 12, A: 1, BS: 3+, S: 2, AP: 0, D: 1, abilities: [anti-infantry 3+, assault, pistol]}
  Splinter rifle: {range: 24, A: 2, BS: 3+, S: 2, AP: 0, D: 1, abilities: [anti-infantry 3+, assault]}
pack:
  faction_keywords: [Drukhari]
  wargear:
    Kabalite icon: {}
    Phantasm grenade launcher: {rules: {Phantasm grenade launcher: [gains keyword smoke, gains keyword grenades]}}
  digests: {Sadistic Raiders: b9d7d38772, Cruel Enforcers: 3e9bcafd2e, Kabalite Icon: d951ca1108, Phantasm Grenade Launcher: 6adf33052a, (models): 2f12d5c97b, (options): 8ca5c08601}
