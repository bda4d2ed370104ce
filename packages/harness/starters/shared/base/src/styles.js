// Every file in blocks/ is loaded, after base.css: add a file to add a block, and delete it with the block.
import.meta.glob(["./base.css", "./blocks/*.css", "./tokens.css"], { eager: true });
