# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Deffkilla Wartrike:
    faction: Orks
    points: 80
    keywords: [character, deffkilla wartrike, mounted, orks, speed freeks, warboss]
    toughness: 6
    save: 4+
    wounds: 9
    leadership: 6+
    models:
    - name: Defkilla Wartrike
      abilities: [invulnerable 5+]
      weapons: [Boomstikks, Killa jet, Snagga klaw]
    rules:
      Deadly Demise 1: [deadly demise 1]
      Speedboss:
        leading: ['+1 to hit: melee']
    can_lead: [Warbikers]
weapons:
  Boomstikks: {range: 12, A: 6, BS: 5+, S: 5, AP: 0, D: 1, abilities: [assault]}
  Killa jet:
    modes:
      burna: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [torrent, ignores cover]}
      cutta: {range: 12, A: 1, BS: 5+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Snagga klaw: {range: melee, A: 4, WS: 3+, S: 10, AP: -2, D: 2}
pack:
  faction_keywords: [Orks]
  digests: {Speedboss: e206d94dbe, Fuel-mixa Grot: c406a9d55a, (models): c90531be5e, (options): 7ab7dc8755, (attachments): 9b1e7c1b7b}
