# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Ogryn Bodyguard:
    faction: Astra Militarum
    points: 40
    keywords: [astra militarum, bodyguard, character, grenades, imperium, infantry, loyal protector, ogryn, ogryn bodyguard]
    toughness: 6
    save: 5+
    wounds: 6
    leadership: 7+
    weapons: [Huge knife, Ripper gun, Close combat weapon]
    rules:
      Feel No Pain 6+: [feel no pain 6+]
      Ogryn Bodyguard:
        unit: ['feel no pain 4+: own officer']
    options:
    - replace: [Ripper gun]
      with:
      - [Bullgryn maul]
      - [Grenadier gauntlet]
    - replace: [Huge knife]
      with:
      - {rules: {Brute Shield: {source: wargear, bearer: [invulnerable 4+]}}}
      - {rules: {Slabshield: {source: wargear, bearer: [wounds 7]}}}
    can_support:
    - {keywords: [command squad]}
weapons:
  Bullgryn maul: {range: melee, A: 5, WS: 3+, S: 7, AP: -1, D: 2}
  Close combat weapon: {range: melee, A: 4, WS: 3+, S: 6, AP: 0, D: 1}
  Grenadier gauntlet: {range: 18, A: D6, BS: 4+, S: 4, AP: 0, D: 1, abilities: [blast]}
  Huge knife: {range: melee, A: 6, WS: 3+, S: 8, AP: -1, D: 2}
  Ripper gun:
    modes:
      ranged: {range: 18, A: 3, BS: 4+, S: 5, AP: -1, D: 2, abilities: [rapid fire 3]}
      melee: {range: melee, A: 5, WS: 3+, S: 6, AP: -1, D: 1}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  wargear:
    Brute Shield: {rules: {Brute Shield: {bearer: [invulnerable 4+]}}}
    Slabshield: {rules: {Slabshield: {bearer: [wounds 7]}}}
  digests: {Ogryn Bodyguard: db05caf1c7, Loyal Protector: 52026e73db, Brute Shield: d7b3d403df, Slabshield: 8f17c80c9d, (models): 603f017bb9, (options): a3eb0f86c8, (attachments): 8b40d80029}
