# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Knight-Centura:
    faction: Adeptus Custodes
    points: 55
    keywords: [adeptus custodes, anathema psykana, character, imperium, infantry, knight centura]
    toughness: 3
    save: 3+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Executioner greatblade]
    rules:
      Seeker's Instincts:
        leading: [+2 to charge]
      Daughter of the Abyss: ['feel no pain 3+: psychic/mortal wounds']
    options:
    - replace: [Executioner greatblade]
      with:
      - [Master-crafted boltgun, Close combat weapon]
      - [Witchseeker flamer, Close combat weapon]
    can_lead: [Prosecutors, Vigilators, Witchseekers]
weapons:
  Close combat weapon: {range: melee, A: 3, WS: 2+, S: 3, AP: 0, D: 1}
  Executioner greatblade: {range: melee, A: 3, WS: 2+, S: 5, AP: -2, D: 2, abilities: [anti-psyker 5+, devastating wounds]}
  Master-crafted boltgun: {range: 24, A: 1, BS: 2+, S: 4, AP: 0, D: 2, abilities: [rapid fire 1]}
  Witchseeker flamer: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [ignores cover, torrent]}
pack:
  faction_keywords: [Adeptus Custodes]
  without: [Martial Ka’tah]
  digests: {Seeker’s Instincts: b95991156f, Daughter of the Abyss: f1b9d4e1d1, Corner the Quarry: 5c0f48ee81, (models): 53124e8fea, (options): 2e54ea3565, (attachments): 3d5211240b}
