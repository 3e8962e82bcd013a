mod cairn;
mod combat;
mod dice;
mod exploration;
mod scars;
mod seeds;
mod wiles;
mod witchcraft;
