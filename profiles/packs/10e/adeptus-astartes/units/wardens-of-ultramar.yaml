# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Wardens of Ultramar:
    faction: Ultramarines
    points: 105
    keywords: [adeptus astartes, epic hero, grenades, imperium, infantry, tacticus, ultramarines, wardens of ultramar]
    leadership: 6+
    models:
    - name: Lucia Vestha
      toughness: 3
      save: 4+
      wounds: 3
      weapons: [Archeotech laspistol, Close combat weapon]
    - name: Gaius Silva
      toughness: 3
      save: 4+
      wounds: 3
      weapons: [Archeotech laspistol, Power weapon]
      rules:
        Refractor Field:
          source: wargear
          bearer: [invulnerable 5+]
    - name: Aemelia Minervas
      toughness: 3
      save: 4+
      wounds: 3
      weapons: [Archeotech laspistol, Power weapon]
    - name: Dainal Kornelius
      toughness: 3
      save: 4+
      wounds: 3
      weapons: [Astropathic Blast, Force stave]
    - name: Ancient Gadriel
      toughness: 4
      save: 3+
      wounds: 4
      weapons: [Bolt rifle, Close combat weapon]
    - name: Veteran Sergeant Metaurus
      toughness: 4
      save: 3+
      wounds: 4
      weapons: [Heavy bolt pistol, Master-crafted power weapon]
      rules:
        Storm Shield:
          source: wargear
          bearer: [invulnerable 4+]
    can_support: [Assault Intercessor Squad, Bladeguard Veteran Squad, Intercessor Squad, Sternguard Veteran Squad, Sword Brethren Squad, Crusader Squad, Inner Circle Companions, Deathwatch Veterans, Fortis Kill Team, Decimus Kill Team]
weapons:
  Archeotech laspistol: {range: 12, A: 1, BS: 3+, S: 4, AP: -1, D: 1, abilities: [pistol]}
  Astropathic Blast: {range: 12, A: D6, BS: 3+, S: 4, AP: -1, D: 1, abilities: [psychic, blast]}
  Bolt rifle: {range: 24, A: 2, BS: 3+, S: 4, AP: -1, D: 1, abilities: [heavy, assault]}
  Close combat weapon: {range: melee, A: 4, WS: 2+, S: 4, AP: 0, D: 1}
  Force stave: {range: melee, A: 1, WS: 2+, S: 5, AP: -2, D: 2, abilities: [psychic]}
  Heavy bolt pistol: {range: 18, A: 1, BS: 3+, S: 4, AP: -1, D: 1, abilities: [pistol]}
  Master-crafted power weapon: {range: melee, A: 5, WS: 2+, S: 5, AP: -2, D: 2}
  Power weapon: {range: melee, A: 4, WS: 2+, S: 4, AP: -2, D: 1}
pack:
  faction_keywords: [Adeptus Astartes, Ultramarines]
  wargear:
    Refractor Field: {rules: {Refractor Field: {bearer: [invulnerable 5+]}}}
    Storm Shield: {rules: {Storm Shield: {bearer: [invulnerable 4+]}}}
  digests: {Second Company Banner: 8e82aba138, Strategium Command: 0fdfc6dea9, HEROES OF ULTRAMAR: 2880092dde, Refractor Field: 54de49477b, Storm Shield: d7b3d403df, (models): 15a7ba9e81, (options): cac3e45539, (attachments): 6e5884b5d5}
