# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Ancient:
    faction: Adeptus Astartes
    points: 50
    keywords: [adeptus astartes, ancient, character, grenades, imperium, infantry, tacticus]
    toughness: 4
    save: 3+
    wounds: 4
    leadership: 6+
    weapons: [Bolt pistol, Bolt rifle, Close combat weapon]
    rules:
      Unbreakable Duty: ['feel no pain 4+: if it is on an objective or near the centre']
    options:
    - replace: [Bolt rifle, Close combat weapon]
      with:
      - [Power weapon]
    can_lead: [Assault Intercessor Squad, Desolation Squad, Devastator Squad, Hellblaster Squad, Infernus Squad, Intercessor Squad, Sternguard Veteran Squad, Tactical Squad, Sword Brethren Squad, Crusader Squad, Inner Circle Companions, Deathwatch Veterans, Fortis Kill Team, Decimus Kill Team]
    beside:
    - {keywords: [captain]}
    - {keywords: [chapter master]}
    - {keywords: [lieutenant]}
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Bolt rifle: {range: 24, A: 2, BS: 3+, S: 4, AP: -1, D: 1, abilities: [heavy, assault]}
  Close combat weapon: {range: melee, A: 5, WS: 2+, S: 4, AP: 0, D: 1}
  Power weapon: {range: melee, A: 5, WS: 2+, S: 5, AP: -2, D: 1}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Astartes Banner: c178424df2, Unbreakable Duty: 5a3037a100, (models): 3e769a13bf, (options): b9b48838c5, (attachments): 3df4d43a81}
