import { BlockList, isIP } from "node:net";

function ranges(...subnets: string[]): (address: string) => boolean {
	const list = new BlockList();
	for (const [network, bits] of subnets.map((subnet) => subnet.split("/"))) {
		if (isIP(network) === 6) list.addSubnet(network, Number(bits), "ipv6");
		else {
			list.addSubnet(network, Number(bits));
			// The same addresses, as a NAT64 gateway offers them.
			list.addSubnet(`64:ff9b::${network}`, 96 + Number(bits), "ipv6");
		}
	}
	return (address) => list.check(address, isIP(address) === 6 ? "ipv6" : "ipv4");
}

/** Where clouds hand out a machine's credentials. No page lives there. */
export const isMetadata = ranges("169.254.0.0/16", "100.100.100.200/32", "fd00:ec2::/32");

export const isPrivateAddress = ranges(
	...["0.0.0.0/8", "10.0.0.0/8", "100.64.0.0/10", "127.0.0.0/8", "169.254.0.0/16", "172.16.0.0/12"],
	...["192.0.0.0/24", "192.168.0.0/16", "224.0.0.0/3"],
	...["::/96", "64:ff9b:1::/48", "2002::/16", "fc00::/7", "fe80::/9", "ff00::/8"],
);

/** A URL's host name as DNS and sockets take it. */
export const bareHost = (hostname: string): string => hostname.replace(/^\[|\]$|\.$/g, "");

/** Whether a host is private by its looks alone. */
export function looksPrivate(hostname: string): boolean {
	const host = bareHost(hostname);
	return isIP(host)
		? isPrivateAddress(host)
		: /^[^.]*$|\.(?:localhost|local|internal|lan|home|corp|home\.arpa)$/.test(host);
}
