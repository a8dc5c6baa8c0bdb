# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Burna Boyz:
    faction: Orks
    points: 60
    keywords: [burna boyz, infantry, orks]
    toughness: 5
    save: 5+
    wounds: 1
    leadership: 7+
    models:
    - name: Burna Boy
      count: 4
      weapons: [Burna, Cuttin’ flames]
    - name: Spanner
      weapons: [Close combat weapon, Big shoota]
    rules:
      Pyromaniaks: ['reroll wounds of 1: ranged and weapon burna and within 6', 'reroll wounds: ranged and weapon burna and within 6 and if the target is on an objective']
    sizes:
    - {models: [4, 1], points: 60}
    - {models: [8, 2], points: 120}
    options:
    - model: [Spanner]
      replace: [Big shoota]
      with:
      - [Kustom mega-blasta]
      - [Rokkit launcha]
weapons:
  Big shoota: {range: 36, A: 3, BS: 5+, S: 5, AP: 0, D: 1, abilities: [rapid fire 2]}
  Burna: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [torrent, ignores cover]}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 4, AP: 0, D: 1}
  Cuttin’ flames: {range: melee, A: 2, WS: 4+, S: 4, AP: -2, D: 1}
  Kustom mega-blasta: {range: 24, A: 3, BS: 5+, S: 9, AP: -2, D: D6, abilities: [hazardous]}
  Rokkit launcha: {range: 24, A: D3, BS: 5+, S: 9, AP: -2, D: 3, abilities: [blast]}
pack:
  faction_keywords: [Orks]
  digests: {Pyromaniaks: 4c777822ad, (models): abedf981f7, (options): ed65345302}
