# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Royal Warden:
    faction: Necrons
    points: 50
    keywords: [character, infantry, necrons, royal warden]
    toughness: 5
    save: 3+
    wounds: 4
    leadership: 6+
    weapons: [Relic gauss blaster, Close combat weapon]
    can_lead: [Immortals, Necron Warriors]
weapons:
  Close combat weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: 0, D: 1}
  Relic gauss blaster: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 2, abilities: [lethal hits, rapid fire 2]}
pack:
  faction_keywords: [Necrons]
  digests: {Adaptive Strategy: 5e7d0a91fc, Engrammatic Logic: cdd5beac48, (models): 8f6e0f9e2c, (options): d032c2fbd9, (attachments): 1025955c1c}
