// Yuka's and recast-navigation's crowds, on the errands of one of ours. Neither is asked to cope
// with a wall that changes. Each gives a tick, and the x, y pairs of its agents.

import * as Recast from 'recast-navigation';
import { generateSoloNavMesh } from 'recast-navigation/generators';
import * as YUKA from 'yuka';

await Recast.init();

/**
 * Path following and separation. It has no walls, and is handed its routes off the clock.
 * @param {number} side
 * @param {number[][][]} ways
 * @param {number} cells Along each side of its partition.
 */
export function yuka(side, ways, cells) {
  const manager = new YUKA.EntityManager();
  manager.spatialIndex = new YUKA.CellSpacePartitioning(side, 1, side, cells, 1, cells);
  const vehicles = ways.map((way) => {
    const [vehicle, path] = [new YUKA.Vehicle(), new YUKA.Path()];
    for (const [x, y] of way) path.add(new YUKA.Vector3(x - side / 2, 0, y - side / 2));
    vehicle.position.copy(path.current());
    Object.assign(vehicle, { maxSpeed: 4, maxForce: 48, updateOrientation: false });
    Object.assign(vehicle, { updateNeighborhood: true, neighborhoodRadius: 0.6 });
    vehicle.steering.add(new YUKA.SeparationBehavior());
    vehicle.steering.add(Object.assign(new YUKA.FollowPathBehavior(path, 0.5), { weight: 12 }));
    manager.add(vehicle);
    return vehicle;
  });
  return {
    tick: () => manager.update(1 / 60),
    positions: () => vehicles.flatMap(({ position }) => [position.x, position.z]),
    free() {},
  };
}

/** A navigation mesh of a level's floor, at three voxels to a cell. */
export function navMeshOf(level) {
  const [positions, indices] = [[], []];
  for (let y = 0; y < level.height; y++) {
    for (let x = 0; x < level.width; x++) {
      if (!level.isOpen(x, y)) continue;
      indices.push(...[0, 1, 2, 0, 2, 3].map((corner) => positions.length / 3 + corner));
      positions.push(x, 0, y, x, 0, y + 1, x + 1, 0, y + 1, x + 1, 0, y);
    }
  }
  // Its floor is not shrunk by the agents' radius, which would close the narrow corridors.
  const config = { cs: 1 / 3, ch: 0.2, walkableRadius: 0, minRegionArea: 0, maxEdgeLen: 0 };
  const { navMesh, error } = generateSoloNavMesh(positions, indices, config);
  if (!navMesh) throw new Error(error);
  return navMesh;
}

/** Detour's crowd with separation, and without its costly obstacle avoidance. */
export function recast(navMesh, errands) {
  const [ANTICIPATE_TURNS, SEPARATION] = [1, 4];
  const crowd = new Recast.Crowd(navMesh, { maxAgents: errands.length, maxAgentRadius: 0.3 });
  const agents = errands.map(({ from, to }) => {
    const agent = crowd.addAgent(
      { x: from[0], y: 0, z: from[1] },
      {
        radius: 0.3,
        maxSpeed: 4,
        maxAcceleration: 48,
        collisionQueryRange: 0.84,
        separationWeight: 1,
        updateFlags: ANTICIPATE_TURNS | SEPARATION,
      },
    );
    agent.requestMoveTarget({ x: to[0], y: 0, z: to[1] });
    return agent;
  });
  return {
    tick: () => crowd.update(1 / 60),
    positions: () => agents.map((agent) => agent.position()).flatMap(({ x, z }) => [x, z]),
    free: () => crowd.destroy(),
  };
}
