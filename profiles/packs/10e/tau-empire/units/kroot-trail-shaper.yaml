# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Kroot Trail Shaper:
    faction: T’au Empire
    points: 55
    keywords: [character, infantry, kroot, kroot trail shaper, shaper, t'au empire, trail shaper]
    toughness: 3
    save: 6+
    wounds: 3
    leadership: 7+
    weapons: [Kroot rifle, Shaper’s blade]
    rules:
      Stealth: [stealth]
    can_lead: [Kroot Carnivores, Kroot Farstalkers]
weapons:
  Kroot rifle: {range: 24, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [rapid fire 1]}
  Shaper’s blade: {range: melee, A: 4, WS: 2+, S: 5, AP: 0, D: 1}
pack:
  faction_keywords: [T’au Empire]
  without: [For the Greater Good]
  digests: {Trail Finding: 8e08c0ff43, Kroot Ambush: dc8e8f236c, (models): 2e99a75a24, (options): e820fe7ff2, (attachments): 50d9577c80}
