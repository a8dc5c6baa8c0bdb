# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Commander Farsight:
    faction: T’au Empire
    points: 85
    keywords: [battlesuit, character, commander farsight, epic hero, fly, t'au empire, vehicle, walker]
    toughness: 5
    save: 2+
    wounds: 8
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [High-intensity plasma rifle, Dawn Blade]
    rules:
      Way of the Short Blade:
        leading: ['+1 to wound: within 9']
    can_lead: [Crisis Sunforge Battlesuits, Crisis Fireknife Battlesuits, Crisis Starscythe Battlesuits]
weapons:
  Dawn Blade:
    modes:
      sweep: {range: melee, A: 8, WS: 2+, S: 6, AP: -1, D: 1}
      strike: {range: melee, A: 4, WS: 2+, S: 10, AP: -2, D: 3}
  High-intensity plasma rifle: {range: 24, A: 2, BS: 2+, S: 8, AP: -3, D: 3}
pack:
  faction_keywords: [T’au Empire]
  digests: {Way of the Short Blade: d37c5650dd, Puretide’s Teachings: e2751fe333, Independent Power: 3b1dc3b374, (models): 039e0132c2, (options): d548c30af6, (attachments): d46a84db61}
