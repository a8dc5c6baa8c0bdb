# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Canoptek Spyders:
    faction: Necrons
    points: 75
    keywords: [canoptek, canoptek spyders, fly, necrons, spyders, vehicle]
    toughness: 7
    save: 3+
    wounds: 6
    leadership: 8+
    models:
    - name: Canoptek Spyder
      weapons: [Automaton claws]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Canoptek Swarm (One Spyder):
        friendly: ['revive 1 model: own unit canoptek and own unit swarm']
      Canoptek Swarm (Two Spyders):
        friendly: ['revive 2 models: own unit canoptek and own unit swarm']
    sizes:
    - {models: [1], points: 75}
    - {models: [2], points: 150}
    options:
    - with:
      - [2x Particle beamer]
    - with:
      - {rules: {Gloom Prism: {source: wargear, unit: ['feel no pain 5+: mortal wounds/psychic and own unit necrons'], friendly: ['feel no pain 5+: mortal wounds/psychic and own unit necrons']}}}
    - with:
      - {rules: {Fabricator Claw Array: {source: wargear, unit: ['feel no pain 6+: own unit necrons and own unit vehicle'], friendly: ['feel no pain 6+: own unit necrons and own unit vehicle']}}}
weapons:
  Automaton claws: {range: melee, A: 5, WS: 4+, S: 8, AP: -2, D: 2}
  Particle beamer: {range: 18, A: D6, BS: 3+, S: 6, AP: 0, D: 1, abilities: [blast, devastating wounds]}
pack:
  faction_keywords: [Necrons]
  wargear:
    Fabricator Claw Array: {rules: {Fabricator Claw Array: {unit: ['feel no pain 6+: own unit necrons and own unit vehicle'], friendly: ['feel no pain 6+: own unit necrons and own unit vehicle']}}}
    Gloom Prism: {rules: {Gloom Prism: {unit: ['feel no pain 5+: mortal wounds/psychic and own unit necrons'], friendly: ['feel no pain 5+: mortal wounds/psychic and own unit necrons']}}}
  digests: {Canoptek Swarm: 4edd7a3275, Fabricator Claw Array: 20213409f2, Gloom Prism: '2172906445', (models): c680a6e2b2, (options): c6bb30ecfd}
