# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Catachan Jungle Fighters:
    faction: Astra Militarum
    points: 65
    keywords: [astra militarum, battleline, catachan jungle fighters, grenades, imperium, infantry, platoon, regiment]
    toughness: 3
    save: 5+
    wounds: 1
    leadership: 7+
    models:
    - name: Jungle Fighter
      count: 9
      weapons: [Lasgun, Close combat weapon]
    - name: Jungle Fighter Sergeant
      weapons: [Laspistol, Close combat weapon]
    rules:
      Jungle Fighters: ['+1 to wound: melee and charged', '+1 to wound: melee and non-charged and if it was charged']
    sizes:
    - {models: [9, 1], points: 65}
    - {models: [18, 2], points: 120}
    options:
    - model: [Jungle Fighter]
      replace: [Lasgun]
      with:
      - [Flamer]
      per: 5
      limits:
      - {of: [Flamer], up_to: 1, per: 5}
    two_leaders_from: 1
weapons:
  Close combat weapon: {range: melee, A: 1, WS: 4+, S: 3, AP: 0, D: 1}
  Flamer: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [ignores cover, torrent]}
  Lasgun: {range: 24, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [rapid fire 1]}
  Laspistol: {range: 12, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [pistol]}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  wargear:
    Vox-caster: {}
  digests: {Jungle Fighters: 6e0ea08aa8, Vox-caster: e7e58d5e95, (models): e137490a05, (options): a5a71ec31f, (attachments): 04674e2d1c}
