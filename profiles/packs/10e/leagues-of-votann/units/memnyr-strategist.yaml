# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Memnyr Strategist:
    faction: Leagues of Votann
    points: 45
    keywords: [character, infantry, leagues of votann, memnyr strategist]
    toughness: 5
    save: 4+
    wounds: 4
    leadership: 7+
    weapons: [Autoch-pattern bolt pistol, Close combat weapon]
    can_lead: [Ironkin Steeljacks with Heavy Volkanite Disintegrators, Ironkin Steeljacks with Melee Weapons]
weapons:
  Autoch-pattern bolt pistol: {range: 12, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 1, WS: 4+, S: 3, AP: 0, D: 1}
pack:
  faction_keywords: [Leagues of Votann]
  digests: {Computational Mastermind: cb839c7646, Predictive Guidance: ad523ac06f, (models): 894caff316, (options): cc8ce202f6, (attachments): d258f73cbd}
