# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Noise Marines:
    faction: Emperor’s Children
    points: 160
    keywords: [chaos, emperor's children, infantry, noise marines, slaanesh]
    toughness: 5
    save: 3+
    wounds: 3
    leadership: 6+
    models:
    - name: Noise Marine
      count: 5
      weapons: [Sonic blaster, Close combat weapon]
    - name: Disharmonist
      weapons: [Sonic blaster, Close combat weapon]
    options:
    - model: [Disharmonist]
      replace: [Sonic blaster]
      with:
      - [Power sword, Screamer pistol]
    - model: [Noise Marine]
      replace: [Sonic blaster]
      with:
      - [Blastmaster]
      up_to: 2
      limits:
      - {of: [Blastmaster], up_to: 2}
      - {of: [Blastmaster], up_to: 1, per: 3}
weapons:
  Blastmaster:
    modes:
      single frequency: {range: 18, A: 3, BS: 3+, S: 10, AP: -2, D: 3, abilities: [ignores cover]}
      varied frequency: {range: 18, A: 6, BS: 3+, S: 6, AP: -2, D: 1, abilities: [ignores cover]}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
  Power sword: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1}
  Screamer pistol: {range: 12, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [ignores cover, pistol]}
  Sonic blaster: {range: 18, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [ignores cover]}
pack:
  faction_keywords: [Emperor’s Children]
  surcharges: {from_copy: 3, later: 15}
  digests: {Terrifying Crescendo: 6471b72f96, (models): d641953b04, (options): fb06b8cedb}
