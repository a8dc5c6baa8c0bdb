# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Kroot War Shaper:
    faction: T’au Empire
    points: 50
    keywords: [character, infantry, kroot, kroot war shaper, shaper, t'au empire, war shaper]
    toughness: 3
    save: 6+
    wounds: 3
    leadership: 7+
    weapons: [Kroot pistol, Shaper’s blade, Dart-bow and tri-blade]
    rules:
      Stealth: [stealth]
    options:
    - replace: [Dart-bow and tri-blade]
      with:
      - [Bladestave and prey-hook]
    can_lead: [Kroot Carnivores, Kroot Farstalkers]
weapons:
  Bladestave and prey-hook: {range: melee, A: 4, WS: 2+, S: 5, AP: -1, D: 2, abilities: [lethal hits]}
  Dart-bow and tri-blade: {range: 24, A: D3+1, BS: 4+, S: 4, AP: 0, D: 2, abilities: [anti-infantry 3+, assault, heavy]}
  Kroot pistol: {range: 12, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Shaper’s blade: {range: melee, A: 4, WS: 2+, S: 5, AP: 0, D: 1}
pack:
  faction_keywords: [T’au Empire]
  without: [For the Greater Good]
  digests: {War Leader: e2751fe333, Root of Honour: 1168e2545d, (models): b6cc82323b, (options): dcece55353, (attachments): 50d9577c80}
