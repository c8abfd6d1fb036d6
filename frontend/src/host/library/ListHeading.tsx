import { Select } from "../controls/Select";
import styles from "./ListHeading.module.css";
import { orders } from "./listing";

interface Props {
  title: string;
  count: number;
  searched: boolean;
  order: string;
  onOrder(order: string): void;
}

export function ListHeading({ title, count, searched, order, onOrder }: Props) {
  return (
    <header class={styles.heading}>
      <h3>{title}</h3>
      <span role="status">{`${count.toLocaleString("en-US")}${searched ? " found" : ""}`}</span>
      <Select label="Sort by" class={styles.order} options={orders} value={order} onValue={onOrder} />
    </header>
  );
}
